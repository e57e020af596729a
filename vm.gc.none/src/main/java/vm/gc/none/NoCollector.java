package vm.gc.none;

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
import vm.gc.toolkit.space.LargeSpace;

/** Allocates until the heap is full, and frees nothing. */
final class NoCollector implements Collector {
    private final HeapMemory memory;
    private final BumpSpace small;
    private final LargeSpace large;

    NoCollector(World world) {
        memory = new HeapMemory(world);
        small = new BumpSpace(memory);
        large = new LargeSpace(memory);
        memory.allow(memory.max());
    }

    @Override
    public Allocator newAllocator() {
        return new BumpAllocator(small, large);
    }

    @Override
    public Collected collect(Cause cause, long wanted) {
        return new Collected("None", false, 0, 0);
    }

    @Override
    public List<SpaceUsage> spaces() {
        return List.of(new SpaceUsage("Heap", small.used() + large.used(), memory.taken()));
    }

    @Override
    public boolean contains(long address) {
        return memory.contains(address);
    }

    @Override
    public void close() {
        memory.close();
    }
}
