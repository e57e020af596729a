package vm.testkit.collectors;

import java.util.List;
import vm.api.gc.Allocator;
import vm.api.gc.Collector;
import vm.api.gc.SpaceUsage;
import vm.api.gc.World;
import vm.gc.toolkit.space.BumpAllocator;
import vm.gc.toolkit.space.BumpSpace;
import vm.gc.toolkit.space.HeapMemory;
import vm.gc.toolkit.space.HeapSize;
import vm.gc.toolkit.space.LargeSpace;
import vm.gc.toolkit.trace.Tracing;

/** The spaces that the test collectors have in common. */
abstract class TestCollector implements Collector {
    final World world;
    final HeapMemory memory;
    final HeapSize size;
    final Tracing tracing;
    final BumpSpace small;
    final LargeSpace large;

    TestCollector(World world) {
        this.world = world;
        memory = new HeapMemory(world);
        size = new HeapSize(world, memory);
        tracing = new Tracing(world, memory);
        small = new BumpSpace(memory);
        large = new LargeSpace(memory);
        memory.allow(size.capacity() / 4);
    }

    @Override
    public Allocator newAllocator() {
        return new BumpAllocator(small, large);
    }

    @Override
    public final List<SpaceUsage> spaces() {
        return List.of(size.usage("Heap", small.used() + large.used()));
    }

    @Override
    public final boolean contains(long address) {
        return memory.contains(address);
    }

    @Override
    public final void close() {
        tracing.close();
        memory.close();
    }
}
