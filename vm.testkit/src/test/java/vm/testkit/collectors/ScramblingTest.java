package vm.testkit.collectors;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;
import vm.api.gc.Cause;
import vm.api.gc.CollectorProvider;
import vm.testkit.gc.CollectorContract;
import vm.testkit.gc.Held;
import vm.testkit.gc.Mutator;
import vm.testkit.gc.SimulatedHeap;
import vm.testkit.gc.Type;

class ScramblingTest extends CollectorContract {
    @Override
    protected CollectorProvider provider() {
        return new ScramblingProvider();
    }

    @Test
    void aSoftReferentIsKeptASecondForEachFreeMegabyte() {
        SimulatedHeap heap = newHeap(8);
        Mutator mutator = heap.newMutator();
        Held referent = mutator.make(Type.LEAF);
        Held soft = mutator.makeReference(Type.SOFT, referent);
        referent.drop();
        heap.advanceSoftClock(6000);
        heap.collect(Cause.EXPLICIT);
        assertFalse(heap.wasEnqueued(soft));
        heap.advanceSoftClock(3000);
        heap.collect(Cause.EXPLICIT);
        assertTrue(heap.wasEnqueued(soft));
    }
}
