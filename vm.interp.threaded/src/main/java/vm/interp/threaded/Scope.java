package vm.interp.threaded;

import org.jspecify.annotations.Nullable;
import vm.api.engine.MethodProfile;
import vm.api.engine.TypeProfile;
import vm.api.gc.Barriers;
import vm.api.model.GuestMethod;

/** Where the translator is: at some instruction of the frame's own method, or of one that is being inlined there. */
final class Scope {
    final ThreadedCode code;
    final OperandStack stack;
    final GuestMethod method;
    final byte[] bytes;

    /** For an inlined method, its call. */
    final @Nullable Scope caller;

    /** For an inlined method, where its arguments lie on the stack. They serve as its locals. */
    final int firstArgument;

    int bci;

    private Scope(
            ThreadedCode code, OperandStack stack, GuestMethod method, @Nullable Scope caller, int firstArgument) {
        this.code = code;
        this.stack = stack;
        this.method = method;
        this.bytes = method.body().code();
        this.caller = caller;
        this.firstArgument = firstArgument;
    }

    Scope(ThreadedCode code, OperandStack stack) {
        this(code, stack, code.method, null, 0);
    }

    Scope enter(GuestMethod callee) {
        return new Scope(code, stack, callee, this, stack.depth() - callee.argumentSlots());
    }

    /** A site from which the instruction can only throw, which leaves the operand stack dead. */
    Site faultSite() {
        return code.sites.add(code, method, bci, caller == null ? null : caller.faultSite(), Site.NO_REFERENCES);
    }

    /** A site that the instruction goes on from. Its operands have been popped, and the rest are leaves. */
    Site safepointSite() {
        return code.sites.add(code, method, bci, null, stack.referenceSlots());
    }

    Barriers barriers() {
        return code.vm.heap().barriers();
    }

    boolean needs(Barriers.Need barrier) {
        return barriers().needs().contains(barrier);
    }

    @Nullable
    MethodProfile profile() {
        return code.profile == null ? null : method.profile();
    }

    @Nullable
    TypeProfile typeProfile() {
        MethodProfile profile = profile();
        return profile == null ? null : profile.types(bci);
    }
}
