package example.markcompact;

import java.util.List;
import vm.api.gc.Allocator;
import vm.api.gc.Cause;
import vm.api.gc.Collected;
import vm.api.gc.Collector;
import vm.api.gc.SpaceUsage;
import vm.api.gc.World;
import vm.gc.toolkit.space.Bitmap;
import vm.gc.toolkit.space.BumpAllocator;
import vm.gc.toolkit.space.BumpSpace;
import vm.gc.toolkit.space.HeapMemory;
import vm.gc.toolkit.space.HeapSize;
import vm.gc.toolkit.space.LargeSpace;
import vm.gc.toolkit.trace.Compactor;
import vm.gc.toolkit.trace.Marker;
import vm.gc.toolkit.trace.Tracing;

/** Marks the live objects and slides them together. It needs no barrier and no copy reserve. */
final class MarkCompact implements Collector {
    private final HeapMemory memory;
    private final HeapSize size;
    private final Tracing tracing;
    private final Bitmap marks;
    private final Compactor compactor;
    private final BumpSpace small;
    private final LargeSpace large;

    MarkCompact(World world) {
        memory = new HeapMemory(world);
        size = new HeapSize(world, memory);
        tracing = new Tracing(world, memory);
        marks = new Bitmap(memory);
        compactor = new Compactor(tracing, marks);
        small = new BumpSpace(memory);
        large = new LargeSpace(memory);
        memory.allow(size.capacity());
    }

    @Override
    public Allocator newAllocator() {
        return new BumpAllocator(small, large);
    }

    @Override
    public Collected collect(Cause cause, long wanted) {
        Marker.markHeap(tracing, cause, marks, small, large);
        long moved = compactor.compact(small, large, null);
        size.fit(memory.taken(), HeapMemory.roomFor(wanted));
        memory.allow(size.capacity() - memory.taken());
        return new Collected("Full", true, moved, 0);
    }

    @Override
    public List<SpaceUsage> spaces() {
        return List.of(size.usage("Heap", small.used() + large.used()));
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
