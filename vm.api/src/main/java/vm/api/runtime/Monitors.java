package vm.api.runtime;

import java.util.List;

/**
 * The monitors of guest objects. Only the kernel extends this. Each thread keeps a stack of the locks that it holds, so
 * frames need not. References here are never null. The {@code try} methods are fast paths that reach no safepoint and need
 * no published frame; after one returns false, the caller publishes and calls its namesake.
 */
public abstract class Monitors {
    /** @param forMethod true for the lock of a synchronized method, which {@link #exitMethod} releases */
    public abstract boolean tryEnter(GuestThread thread, int ref, boolean forMethod);

    /** May block, and throws no guest exception. */
    public abstract void enter(GuestThread thread, int ref, boolean forMethod);

    public abstract boolean tryExit(GuestThread thread, int ref);

    /** Throws {@code IllegalMonitorStateException} if the thread does not hold the lock. */
    public abstract void exit(GuestThread thread, int ref);

    /** Releases the lock of the innermost synchronized method. Reaches no safepoint, and leaves a pending exception be. */
    public abstract void exitMethod(GuestThread thread);

    public abstract boolean holds(GuestThread thread, int ref);

    /** {@code Object.wait}; 0 waits without end. */
    public abstract void await(GuestThread thread, Handle object, long millis);

    /** {@code Object.notify} or {@code notifyAll}. */
    public abstract void signal(GuestThread thread, Handle object, boolean all);

    /** What a thread has to do with monitors. For a thread other than the caller, the world must be stopped. */
    public abstract Usage usage(GuestThread thread);

    /**
     * Bare references, good until the next safepoint.
     *
     * @param held the objects that it has locked, outermost first, once for each entry
     * @param entering the object whose lock it is blocked on, or 0
     * @param awaiting the object in whose {@code wait} it is, or 0
     */
    public record Usage(List<Integer> held, int entering, int awaiting, long blockedCount, long waitedCount) {}
}
