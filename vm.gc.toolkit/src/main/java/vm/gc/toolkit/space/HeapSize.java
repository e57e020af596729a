package vm.gc.toolkit.space;

import vm.api.gc.SpaceUsage;
import vm.api.gc.World;

/** The size that a heap should keep within for now: a multiple of its live data, between -Xms and -Xmx. */
public final class HeapSize {
    private static final long DEFAULT_MIN = 96 << 20;
    private static final int TIMES_LIVE = 3;

    private final HeapMemory memory;
    private final long min;
    private volatile long capacity;

    public HeapSize(World world, HeapMemory memory) {
        this.memory = memory;
        min = Math.min(memory.max(), world.minHeap() == 0 ? DEFAULT_MIN : world.minHeap());
        capacity = min;
    }

    public long capacity() {
        return capacity;
    }

    /** Reports the heap as one space. */
    public SpaceUsage usage(String name, long used) {
        return new SpaceUsage(name, used, Math.max(used, capacity));
    }

    /**
     * Grows or shrinks after a collection of the whole heap.
     *
     * @param live the bytes that the survivors need, any copy reserve included
     * @param room the bytes that should be free besides
     */
    public void fit(long live, long room) {
        resize(Math.max(TIMES_LIVE * live, live + room));
    }

    /** Comes as near to a size as the limits let it, and gives the memory beyond it back to the system. */
    public void resize(long bytes) {
        long fitted = Math.clamp(bytes, min, memory.max());
        capacity = fitted;
        memory.shrinkTo(fitted);
    }
}
