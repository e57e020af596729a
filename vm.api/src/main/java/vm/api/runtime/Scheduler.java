package vm.api.runtime;

/** The one source of time, chance and blocking that the guest can observe, so that a repeatable one can replace it. */
public interface Scheduler {
    long nanoTime();

    /** Nanoseconds since 1970. */
    long wallClockNanos();

    /** A seed for hashes or randomness. */
    long nextSeed();

    int availableProcessors();

    /** Blocks the calling thread, which is safe, until it is woken or the time is up, or for no reason. 0 is no limit. */
    void block(GuestThread thread, long nanos);

    /** Ends the thread's current {@link #block}, or else its next one. */
    void wake(GuestThread thread);

    void yield(GuestThread thread);
}
