package vm.api.natives;

import vm.api.engine.Frames;
import vm.api.runtime.GuestThread;

/**
 * A host implementation of a hot library method, native or not, written once for all engines. It has no frame, takes bare
 * references, never reaches a safepoint and never throws, so compiled code holds it as a constant and spills nothing
 * around it. Values travel as in {@link vm.api.engine.Code}, and the caller has done what is asked of a caller there,
 * except that its frame need not be marked.
 *
 * <p>An intrinsic overrides the one {@code call} that has as many values as its method has argument slots.
 */
public abstract class Intrinsic {
    /** The result of an intrinsic that has done nothing and leaves this call to the method's plain code. */
    public static final long DECLINED = 0x7FF4_DEC1_17ED_0001L;

    private final boolean mayDecline;

    protected Intrinsic(boolean mayDecline) {
        this.mayDecline = mayDecline;
    }

    /** If false, {@link #DECLINED} is a result like any other. */
    public final boolean mayDecline() {
        return mayDecline;
    }

    /** Calls it with the arguments in that many slots at {@code fp}. */
    public long invoke(GuestThread thread, long fp, int slots) {
        return switch (slots) {
            case 0 -> call(thread);
            case 1 -> call(thread, Frames.get(fp, 0));
            case 2 -> call(thread, Frames.get(fp, 0), Frames.get(fp, 1));
            case 3 -> call(thread, Frames.get(fp, 0), Frames.get(fp, 1), Frames.get(fp, 2));
            case 4 -> call(thread, Frames.get(fp, 0), Frames.get(fp, 1), Frames.get(fp, 2), Frames.get(fp, 3));
            case 5 ->
                call(
                        thread,
                        Frames.get(fp, 0),
                        Frames.get(fp, 1),
                        Frames.get(fp, 2),
                        Frames.get(fp, 3),
                        Frames.get(fp, 4));
            case 6 ->
                call(
                        thread,
                        Frames.get(fp, 0),
                        Frames.get(fp, 1),
                        Frames.get(fp, 2),
                        Frames.get(fp, 3),
                        Frames.get(fp, 4),
                        Frames.get(fp, 5));
            case 7 ->
                call(
                        thread,
                        Frames.get(fp, 0),
                        Frames.get(fp, 1),
                        Frames.get(fp, 2),
                        Frames.get(fp, 3),
                        Frames.get(fp, 4),
                        Frames.get(fp, 5),
                        Frames.get(fp, 6));
            case 8 ->
                call(
                        thread,
                        Frames.get(fp, 0),
                        Frames.get(fp, 1),
                        Frames.get(fp, 2),
                        Frames.get(fp, 3),
                        Frames.get(fp, 4),
                        Frames.get(fp, 5),
                        Frames.get(fp, 6),
                        Frames.get(fp, 7));
            default -> throw wrongArity();
        };
    }

    public long call(GuestThread thread) {
        throw wrongArity();
    }

    public long call(GuestThread thread, long a) {
        throw wrongArity();
    }

    public long call(GuestThread thread, long a, long b) {
        throw wrongArity();
    }

    public long call(GuestThread thread, long a, long b, long c) {
        throw wrongArity();
    }

    public long call(GuestThread thread, long a, long b, long c, long d) {
        throw wrongArity();
    }

    public long call(GuestThread thread, long a, long b, long c, long d, long e) {
        throw wrongArity();
    }

    public long call(GuestThread thread, long a, long b, long c, long d, long e, long f) {
        throw wrongArity();
    }

    public long call(GuestThread thread, long a, long b, long c, long d, long e, long f, long g) {
        throw wrongArity();
    }

    public long call(GuestThread thread, long a, long b, long c, long d, long e, long f, long g, long h) {
        throw wrongArity();
    }

    private IllegalStateException wrongArity() {
        return new IllegalStateException(this + " takes another number of slots");
    }
}
