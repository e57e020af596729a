package vm.jit.ir;

/** A method is beyond one of the compiler's limits, and stays interpreted. Any other exception is a fault. */
public final class Bailout extends RuntimeException {
    private static final long serialVersionUID = 1;

    public Bailout(String reason) {
        super(reason, null, false, false);
    }
}
