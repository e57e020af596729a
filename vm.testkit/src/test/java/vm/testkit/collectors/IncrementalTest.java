package vm.testkit.collectors;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.Test;
import vm.api.gc.Collected;
import vm.api.gc.CollectorProvider;
import vm.testkit.gc.CollectorContract;
import vm.testkit.gc.RandomProgram;
import vm.testkit.gc.SimulatedHeap;

class IncrementalTest extends CollectorContract {
    @Override
    protected CollectorProvider provider() {
        return new IncrementalProvider();
    }

    @Test
    void aCollectionTakesSeveralPauses() {
        SimulatedHeap heap = newHeap(16);
        new RandomProgram(heap, 9).run(20_000);
        List<String> kinds = heap.pauses().stream().map(Collected::kind).toList();
        assertTrue(kinds.containsAll(List.of("Initial Mark", "Mark", "Remark")), kinds.toString());
    }
}
