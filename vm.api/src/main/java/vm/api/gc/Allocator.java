package vm.api.gc;

/**
 * One thread's source of memory. Sizes are multiples of 8, and memory comes zeroed. The thread writes the object's
 * header before it can reach a safepoint. No method here collects, blocks for long or reaches a safepoint.
 */
public abstract class Allocator {
    /** The fast path, which engines inline: returns an address from the thread's own buffer, or 0. */
    public abstract long tryAllocate(int bytes);

    /** Returns an address, refilling the buffer if need be, or 0 if the collector wants a pause first. */
    public abstract long allocate(long bytes);

    /** Gives up the thread's buffers. Called before each collection, and when the thread ends. */
    public abstract void retire();
}
