package vm.gc.none;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Map;
import org.junit.jupiter.api.Test;
import vm.testkit.gc.Held;
import vm.testkit.gc.Mutator;
import vm.testkit.gc.SimulatedHeap;
import vm.testkit.gc.Type;

class NoCollectorTest {
    @Test
    void garbageFillsTheHeap() {
        try (SimulatedHeap heap = new SimulatedHeap(new NoCollectorProvider(), Map.of("heap.max", "4m"))) {
            Mutator mutator = heap.newMutator();
            Held latest = heap.newRoot();
            int made = 0;
            while (mutator.tryAllocate(latest, Type.BYTES, 1024 - 12)) {
                made++;
            }
            assertEquals(4096, made);
        }
    }
}
