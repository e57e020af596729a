package vm.testkit.collectors;

import java.util.List;
import vm.api.gc.Cause;
import vm.api.gc.Collected;
import vm.api.gc.World;
import vm.gc.toolkit.space.BumpSpace;
import vm.gc.toolkit.space.HeapMemory;
import vm.gc.toolkit.trace.Evacuation;
import vm.gc.toolkit.trace.Evacuator;

/** Copies the whole heap in each pause, with an evacuator of the subclass's choosing. */
abstract class CopyingCollector extends TestCollector {
    private final BumpSpace evacuated;

    CopyingCollector(World world) {
        super(world);
        evacuated = new BumpSpace(memory);
    }

    abstract Evacuator newEvacuator(Evacuation evacuation);

    @Override
    public final Collected collect(Cause cause, long wanted) {
        evacuated.absorb(small);
        Evacuation evacuation = new Evacuation(tracing, cause, List.of(evacuated), large, this::newEvacuator);
        evacuation.trace().wholeHeap();
        Collected collected = new Collected("Full", true, evacuation.finish(), 0);
        small.absorb(evacuated);
        long withReserve = memory.taken() + small.taken();
        size.fit(withReserve, 2 * HeapMemory.roomFor(wanted));
        memory.allow((size.capacity() - withReserve) / 2);
        return collected;
    }
}
