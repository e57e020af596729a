package vm.api.gc;

import java.util.List;

/**
 * Decides where objects go and when their memory is reused. The VM knows shapes and roots; a collector knows placement.
 *
 * <p>When an {@link Allocator} has no room, the kernel stops the world, retires all allocators, calls {@link #collect}
 * with {@link Cause#ALLOCATION} and tries again before any other thread runs. If that fails it does the same with
 * {@link Cause#LAST_RESORT}, and then throws {@code OutOfMemoryError}.
 */
public interface Collector extends AutoCloseable {
    /** Makes the allocator of one thread. Called from any thread, but never during a collection. */
    Allocator newAllocator();

    /** Always the same object. */
    default Barriers barriers() {
        return Barriers.NONE;
    }

    /**
     * Does one pause's work, with the world stopped. That may be a step of a longer collection, unless the cause
     * {@linkplain Cause#needsWholeHeap needs the whole heap}.
     *
     * @param wanted the size of the allocation that failed, or 0
     */
    Collected collect(Cause cause, long wanted);

    /** The heap's parts, under names that never change. Called from any thread, so the figures may lag. */
    List<SpaceUsage> spaces();

    /** Whether an address lies in memory that now holds objects. The heap verifier asks, with the world stopped. */
    boolean contains(long address);

    /** Ends the collector's threads and gives back all its memory. */
    @Override
    void close();
}
