package vm.api.engine;

import vm.api.runtime.GuestThread;

/**
 * One way to run one method: the calling convention that interpreters, compiled code and natives share.
 *
 * <p><b>Values.</b> Every value travels as a {@code long}. Ints, float bits and references are in the low half, and the
 * high half may hold anything. A {@code long} or {@code double} takes two argument slots, and the second is ignored. A
 * method that returns {@code boolean}, {@code byte}, {@code char} or {@code short} narrows its result.
 *
 * <p><b>The caller</b> has {@linkplain Frames#mark marked} its frame, whose end is {@code fp}; has checked the receiver
 * for null; and has initialised a static method's class. It may write up to 256 argument slots past {@code fp} unchecked.
 *
 * <p><b>The callee</b> owns the arguments, and keeps them visible to the collector from its first safepoint on. It
 * compares the end of its frame with {@link GuestThread#limit}, and takes and releases the lock of a synchronized method.
 *
 * <p><b>Exceptions.</b> A call that ends abruptly returns, with {@link GuestThread#exception} set, and every caller checks
 * that. {@link vm.api.runtime.GuestException} never escapes from here, since the host unwinds frames slowly.
 */
public abstract class Code {
    /** The most argument slots for which there is a {@code call} method. */
    public static final int MAX_REGISTER_SLOTS = 8;

    /** Runs the method with its arguments in the slots at {@code fp}. */
    public abstract long invoke(GuestThread thread, long fp);

    // The same with the arguments in host registers. Compiled code overrides the one for its number of slots.

    public long call(GuestThread thread, long fp) {
        return invoke(thread, fp);
    }

    public long call(GuestThread thread, long fp, long a) {
        Frames.set(fp, 0, a);
        return invoke(thread, fp);
    }

    public long call(GuestThread thread, long fp, long a, long b) {
        Frames.set(fp, 0, a);
        Frames.set(fp, 1, b);
        return invoke(thread, fp);
    }

    public long call(GuestThread thread, long fp, long a, long b, long c) {
        Frames.set(fp, 0, a);
        Frames.set(fp, 1, b);
        Frames.set(fp, 2, c);
        return invoke(thread, fp);
    }

    public long call(GuestThread thread, long fp, long a, long b, long c, long d) {
        Frames.set(fp, 0, a);
        Frames.set(fp, 1, b);
        Frames.set(fp, 2, c);
        Frames.set(fp, 3, d);
        return invoke(thread, fp);
    }

    public long call(GuestThread thread, long fp, long a, long b, long c, long d, long e) {
        Frames.set(fp, 0, a);
        Frames.set(fp, 1, b);
        Frames.set(fp, 2, c);
        Frames.set(fp, 3, d);
        Frames.set(fp, 4, e);
        return invoke(thread, fp);
    }

    public long call(GuestThread thread, long fp, long a, long b, long c, long d, long e, long f) {
        Frames.set(fp, 0, a);
        Frames.set(fp, 1, b);
        Frames.set(fp, 2, c);
        Frames.set(fp, 3, d);
        Frames.set(fp, 4, e);
        Frames.set(fp, 5, f);
        return invoke(thread, fp);
    }

    public long call(GuestThread thread, long fp, long a, long b, long c, long d, long e, long f, long g) {
        Frames.set(fp, 0, a);
        Frames.set(fp, 1, b);
        Frames.set(fp, 2, c);
        Frames.set(fp, 3, d);
        Frames.set(fp, 4, e);
        Frames.set(fp, 5, f);
        Frames.set(fp, 6, g);
        return invoke(thread, fp);
    }

    public long call(GuestThread thread, long fp, long a, long b, long c, long d, long e, long f, long g, long h) {
        Frames.set(fp, 0, a);
        Frames.set(fp, 1, b);
        Frames.set(fp, 2, c);
        Frames.set(fp, 3, d);
        Frames.set(fp, 4, e);
        Frames.set(fp, 5, f);
        Frames.set(fp, 6, g);
        Frames.set(fp, 7, h);
        return invoke(thread, fp);
    }
}
