package vm.api.runtime;

/** The start and the end of a VM. */
public interface Lifecycle {
    /** The {@link Scheduler#nanoTime} at which the VM was made. */
    long startNanos();

    /** Ends the VM at once, with no shutdown hooks. Other threads stop at their next safepoint. Throw the result. */
    VmHalted halt(int status);
}
