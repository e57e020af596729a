package vm.gc.marksweep;

import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;
import vm.api.gc.CollectorProvider;
import vm.testkit.gc.CollectorContract;
import vm.testkit.gc.Held;
import vm.testkit.gc.Mutator;
import vm.testkit.gc.SimulatedHeap;
import vm.testkit.gc.Type;

class MarkSweepTest extends CollectorContract {
    @Override
    protected CollectorProvider provider() {
        return new MarkSweepProvider();
    }

    @Test
    void cellsBetweenLiveObjectsAreReused() {
        SimulatedHeap heap = newHeap(4);
        Mutator mutator = heap.newMutator();
        Held kept = mutator.make(Type.OBJECTS, 6000);
        Held latest = heap.newRoot();
        for (int i = 0; i < 60_000; i++) {
            mutator.allocate(latest, Type.BYTES, 500);
            if (i % 10 == 0) {
                mutator.store(kept, i / 10, latest);
            }
        }
        assertTrue(heap.used() > 3_000_000);
    }
}
