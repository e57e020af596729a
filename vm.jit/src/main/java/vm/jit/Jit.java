package vm.jit;

import org.jspecify.annotations.Nullable;
import vm.api.Vm;
import vm.api.engine.Code;
import vm.api.engine.Compiler;
import vm.api.engine.MethodProfile;
import vm.api.model.GuestMethod;
import vm.api.runtime.GuestThread;
import vm.jit.options.JitOptions;
import vm.jit.options.Optimization;

/** Decides what is compiled, and when. */
final class Jit implements Compiler {
    /** How many backward branches count as much as a call. */
    private static final int BACK_EDGES_PER_CALL = 8;

    /** How often a hot loop asks for its code. A prime, so that it meets each loop of a nest. */
    private static final int LOOP_STRIDE = 251;

    private final JitOptions options;
    private final CompileQueue queue;
    private final long loopThreshold;

    Jit(Vm vm) {
        this.options = new JitOptions(vm.options());
        this.queue = new CompileQueue(vm, options);
        this.loopThreshold = (long) options.threshold * BACK_EDGES_PER_CALL;
    }

    @Override
    public void methodIsHot(GuestThread thread, GuestMethod method) {
        MethodProfile profile = method.profile();
        if (profile.invocations < options.threshold) {
            profile.nextInvocations = options.threshold;
            return;
        }
        profile.nextInvocations = Long.MAX_VALUE;
        request(thread, EntryPoints.of(method).at(EntryPoint.METHOD));
    }

    @Override
    public @Nullable Code loopIsHot(GuestThread thread, GuestMethod method, int bci) {
        MethodProfile profile = method.profile();
        if (profile.backEdges < loopThreshold) {
            profile.nextBackEdges = loopThreshold;
            return null;
        }
        EntryPoints entries = EntryPoints.of(method);
        profile.nextBackEdges = profile.backEdges + Math.min(LOOP_STRIDE, loopThreshold);
        Code ready = entries.codeAt(bci);
        if (ready != null) {
            return ready;
        }
        if (entries.takeTurn(profile.backEdges, loopThreshold)) {
            // Many short loops are served by compiling the method. One that is still here a turn later is long.
            boolean hasShortLoops = profile.invocations > 1 && request(thread, entries.at(EntryPoint.METHOD));
            if (!hasShortLoops && options.allows(Optimization.OSR)) {
                request(thread, entries.at(bci));
            }
        }
        return entries.codeAt(bci);
    }

    /** Returns false if the entry point has been asked for before. */
    private boolean request(GuestThread thread, EntryPoint entry) {
        if (!entry.requestFirst()) {
            return false;
        }
        queue.submit(thread, entry);
        return true;
    }

    @Override
    public void close() {
        queue.close();
    }
}
