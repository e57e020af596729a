package vm.interp.threaded;

import org.jspecify.annotations.Nullable;
import vm.api.engine.Frames;
import vm.api.model.GuestMethod;
import vm.api.runtime.Faults;
import vm.api.runtime.GuestException;
import vm.api.runtime.GuestThread;

/** A place where a frame can be seen from outside: a call, another safepoint, or an instruction that may throw. */
final class Site {
    /** The bytecode index before the first instruction, where the arguments are the roots. */
    static final int ENTRY = -1;

    static final int[] NO_REFERENCES = {};

    final ThreadedCode code;
    final GuestMethod method;
    final int bci;

    /** If {@link #method} was inlined, where it was called. */
    final @Nullable Site caller;

    /** The slots that hold pending operands which are references. They may include locals that are otherwise dead. */
    final int[] references;

    /** What the frame's last slot holds while it is here. */
    final long word;

    Site(ThreadedCode code, GuestMethod method, int bci, @Nullable Site caller, int[] references, long word) {
        this.code = code;
        this.method = method;
        this.bci = bci;
        this.caller = caller;
        this.references = references;
        this.word = word;
    }

    /** The index in the frame's own method. */
    int outerBci() {
        return caller == null ? bci : caller.outerBci();
    }

    /** Returns the thread, ready to be passed to the VM. */
    GuestThread publish(GuestThread thread, long fp) {
        thread.publish(fp + code.frameSize, word);
        return thread;
    }

    GuestException nullPointer(GuestThread thread, long fp) {
        return Faults.nullPointer(publish(thread, fp));
    }

    static int position(long word) {
        return (int) word;
    }

    static long wordOf(long fp, int frameSize) {
        return Frames.get(fp + frameSize, -1);
    }
}
