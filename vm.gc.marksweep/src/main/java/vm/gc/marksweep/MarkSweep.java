package vm.gc.marksweep;

import java.util.List;
import vm.api.gc.Allocator;
import vm.api.gc.Cause;
import vm.api.gc.Collected;
import vm.api.gc.Collector;
import vm.api.gc.SpaceUsage;
import vm.api.gc.World;
import vm.gc.toolkit.space.Bitmap;
import vm.gc.toolkit.space.HeapMemory;
import vm.gc.toolkit.space.HeapSize;
import vm.gc.toolkit.space.LargeSpace;
import vm.gc.toolkit.space.SizeClassAllocator;
import vm.gc.toolkit.space.SizeClassSpace;
import vm.gc.toolkit.trace.Marker;
import vm.gc.toolkit.trace.Tracing;

/** Marks the live objects where they are; allocators then reuse the cells between them. */
final class MarkSweep implements Collector {
    private final HeapMemory memory;
    private final HeapSize size;
    private final Tracing tracing;
    private final Bitmap marks;
    private final SizeClassSpace small;
    private final LargeSpace large;

    MarkSweep(World world) {
        memory = new HeapMemory(world);
        size = new HeapSize(world, memory);
        tracing = new Tracing(world, memory);
        marks = new Bitmap(memory);
        small = new SizeClassSpace(memory, marks);
        large = new LargeSpace(memory);
        plan(0);
    }

    @Override
    public Allocator newAllocator() {
        return new SizeClassAllocator(small, large);
    }

    @Override
    public Collected collect(Cause cause, long wanted) {
        Marker.markHeap(tracing, cause, marks, small, large);
        small.sweep();
        large.sweep(marks::get);
        plan(wanted);
        return new Collected("Full", true, 0, 0);
    }

    private void plan(long wanted) {
        size.fit(memory.taken(), HeapMemory.roomFor(wanted));
        memory.allow(size.capacity() - memory.taken());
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
