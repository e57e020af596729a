package vm.jit.runtime;

import vm.api.engine.Code;
import vm.api.engine.Frames;
import vm.api.runtime.GuestThread;

/**
 * The superclass of all generated classes. One overrides the {@code call} method for its number of argument slots or, if
 * there is none or it takes over a loop, {@link #invoke}.
 */
public abstract class CompiledCode extends Code {
    /** More than the host interprets before its first compiler takes a method, even when that is busy. */
    private static final int PRIMING_CALLS = 400;

    private final int argumentSlots;

    protected CompiledCode(int argumentSlots) {
        this.argumentSlots = argumentSlots;
    }

    /**
     * Makes the host think the code hot, since its interpreter runs it many times slower than the guest's runs the
     * original. Generated code returns at once when it is given no thread.
     *
     * @param fp any place on a guest stack, which is only read
     */
    @SuppressWarnings("NullAway")
    public final void prime(long fp) {
        for (int i = 0; i < PRIMING_CALLS; i++) {
            invoke(null, fp);
        }
    }

    /** One bridge for all, which the host has compiled already when a new class arrives. */
    @Override
    public long invoke(GuestThread thread, long fp) {
        if (argumentSlots == 0) {
            return call(thread, fp);
        }
        long a = Frames.get(fp, 0);
        return switch (argumentSlots) {
            case 1 -> call(thread, fp, a);
            case 2 -> call(thread, fp, a, Frames.get(fp, 1));
            case 3 -> call(thread, fp, a, Frames.get(fp, 1), Frames.get(fp, 2));
            default -> invokeWithMany(thread, fp, a, Frames.get(fp, 1), Frames.get(fp, 2), Frames.get(fp, 3));
        };
    }

    private long invokeWithMany(GuestThread thread, long fp, long a, long b, long c, long d) {
        long e = Frames.get(fp, 4);
        long f = Frames.get(fp, 5);
        return switch (argumentSlots) {
            case 4 -> call(thread, fp, a, b, c, d);
            case 5 -> call(thread, fp, a, b, c, d, e);
            case 6 -> call(thread, fp, a, b, c, d, e, f);
            case 7 -> call(thread, fp, a, b, c, d, e, f, Frames.get(fp, 6));
            default -> call(thread, fp, a, b, c, d, e, f, Frames.get(fp, 6), Frames.get(fp, 7));
        };
    }
}
