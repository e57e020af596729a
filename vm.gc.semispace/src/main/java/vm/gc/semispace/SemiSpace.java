package vm.gc.semispace;

import java.util.List;
import vm.api.gc.Allocator;
import vm.api.gc.Cause;
import vm.api.gc.Collected;
import vm.api.gc.Collector;
import vm.api.gc.SpaceUsage;
import vm.api.gc.World;
import vm.gc.toolkit.space.BumpAllocator;
import vm.gc.toolkit.space.BumpSpace;
import vm.gc.toolkit.space.HeapMemory;
import vm.gc.toolkit.space.HeapSize;
import vm.gc.toolkit.space.LargeSpace;
import vm.gc.toolkit.trace.Evacuation;
import vm.gc.toolkit.trace.Tracing;

/** Copies every live small object to fresh memory, and frees all the rest at once. */
final class SemiSpace implements Collector {
    private final HeapMemory memory;
    private final HeapSize size;
    private final Tracing tracing;
    private final BumpSpace active;
    private final BumpSpace evacuated;
    private final LargeSpace large;

    SemiSpace(World world) {
        memory = new HeapMemory(world);
        size = new HeapSize(world, memory);
        tracing = new Tracing(world, memory);
        active = new BumpSpace(memory);
        evacuated = new BumpSpace(memory);
        large = new LargeSpace(memory);
        plan(0);
    }

    @Override
    public Allocator newAllocator() {
        return new BumpAllocator(active, large);
    }

    @Override
    public Collected collect(Cause cause, long wanted) {
        evacuated.absorb(active);
        Evacuation evacuation = new Evacuation(tracing, cause, List.of(evacuated), large, Evacuation.into(active));
        evacuation.trace().wholeHeap();
        long copied = evacuation.finish();
        active.absorb(evacuated); // Empty, unless some objects found no room.
        plan(wanted);
        return new Collected("Full", true, copied, 0);
    }

    /** Lets the program fill half of what is free: the other half is for the copies. */
    private void plan(long wanted) {
        long live = 2 * active.taken() + large.taken();
        long room = HeapMemory.roomFor(wanted);
        size.fit(live, 2 * room);
        long free = size.capacity() - live;
        boolean needsNoCopy = wanted > LargeSpace.THRESHOLD && room <= free;
        memory.allow(needsNoCopy ? Math.max(room, free / 2) : free / 2);
    }

    @Override
    public List<SpaceUsage> spaces() {
        return List.of(size.usage("Heap", active.used() + large.used()));
    }

    @Override
    public boolean contains(long address) {
        return memory.contains(address);
    }

    @Override
    public void close() {
        tracing.close();
        memory.close();
    }
}
