package vm.interp.switched;

import org.jspecify.annotations.Nullable;
import vm.api.engine.Code;
import vm.api.engine.Compiler;
import vm.api.engine.MethodProfile;
import vm.api.engine.TypeProfile;
import vm.api.memory.ObjectLayout;
import vm.api.model.GuestMethod;
import vm.api.runtime.GuestThread;

/** Fills in one method's profile, and tells the compiler when the method or one of its loops is hot. */
final class Profiler {
    private final Compiler compiler;
    private final GuestMethod method;
    private final MethodProfile profile;
    private final long[] @Nullable [] branches;
    private final @Nullable TypeProfile[] types;

    Profiler(Compiler compiler, GuestMethod method) {
        this.compiler = compiler;
        this.method = method;
        profile = method.profile();
        branches = new long[method.body().code().length][];
        types = new TypeProfile[branches.length];
    }

    /** Returns whether {@link #reportHotMethod} is due. */
    boolean countInvocation() {
        return ++profile.invocations >= profile.nextInvocations;
    }

    /** Returns whether {@link #reportHotLoop} is due. */
    boolean countBackEdge() {
        return ++profile.backEdges >= profile.nextBackEdges;
    }

    void reportHotMethod(GuestThread thread) {
        compiler.methodIsHot(thread, method);
    }

    @Nullable
    Code reportHotLoop(GuestThread thread, int header) {
        return compiler.loopIsHot(thread, method, header);
    }

    void countBranch(int pc, int way, int ways) {
        long[] counts = branches[pc];
        if (counts == null) {
            counts = profile.branch(pc, ways);
            branches[pc] = counts;
        }
        counts[way]++;
    }

    /** Notes the class of an object, or for null just that the instruction has run. */
    void countType(int pc, int ref) {
        TypeProfile seen = types[pc];
        if (seen == null) {
            seen = profile.types(pc);
            types[pc] = seen;
        }
        if (ref != 0) {
            seen.record(ObjectLayout.classId(ref));
        }
    }
}
