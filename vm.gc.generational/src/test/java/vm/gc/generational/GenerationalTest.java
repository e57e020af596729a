package vm.gc.generational;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Map;
import org.junit.jupiter.api.Test;
import vm.api.gc.Cause;
import vm.api.gc.Collected;
import vm.api.gc.CollectorProvider;
import vm.testkit.gc.CollectorContract;
import vm.testkit.gc.Held;
import vm.testkit.gc.Mutator;
import vm.testkit.gc.RandomProgram;
import vm.testkit.gc.SimulatedHeap;
import vm.testkit.gc.Type;

class GenerationalTest extends CollectorContract {
    private static final int MB = 1 << 20;

    @Override
    protected CollectorProvider provider() {
        return new GenerationalProvider();
    }

    @Test
    void anObjectIsPromotedAtTheTenuringThreshold() {
        SimulatedHeap heap = newHeap(8, Map.of("gc.max-tenuring", "3"));
        heap.newMutator().make(Type.LEAF);
        for (int i = 0; i < 3; i++) {
            assertEquals(new Collected("Young", false, 16, 0), heap.collect(Cause.ALLOCATION));
        }
        assertEquals(new Collected("Young", false, 16, 16), heap.collect(Cause.ALLOCATION));
        assertEquals(new Collected("Young", false, 0, 0), heap.collect(Cause.ALLOCATION));
    }

    @Test
    void survivorsThatOverflowArePromotedAndTheRestFollowEarly() {
        SimulatedHeap heap = newHeap(32, Map.of("gc.young-size", "5m"));
        fill(heap, 2000, 1000);
        Collected first = heap.collect(Cause.ALLOCATION);
        assertTrue(first.bytesPromoted() > MB && first.bytesPromoted() < first.bytesCopied(), first.toString());
        Collected second = heap.collect(Cause.ALLOCATION);
        assertEquals(second.bytesCopied(), second.bytesPromoted());
    }

    @Test
    void promotionFailureEndsInAFullCollection() {
        SimulatedHeap heap = newHeap(8, Map.of("gc.young-size", "7m"));
        fill(heap, 5000, 1000);
        assertTrue(heap.pauses().isEmpty());
        assertTrue(heap.collect(Cause.ALLOCATION).wholeHeap());
        assertFalse(heap.collect(Cause.ALLOCATION).wholeHeap());
    }

    @Test
    void fragmentationDoesNotEndAProgramWhoseDataFits() {
        SimulatedHeap heap = newHeap(8);
        Held table = fill(heap, 7000, 1000);
        Mutator mutator = heap.newMutator();
        Held nothing = heap.newRoot();
        for (int i = 0; i < 7000; i += 2) {
            mutator.store(table, i, nothing);
        }
        assertTrue(mutator.tryAllocate(nothing, Type.BYTES, 4 * MB));
    }

    @Test
    void shortLivedLargeObjectsNeedNoFullCollection() {
        SimulatedHeap heap = newHeap(16);
        Mutator mutator = heap.newMutator();
        Held latest = heap.newRoot();
        for (int i = 0; i < 500; i++) {
            mutator.allocate(latest, Type.BYTES, 100_000);
            latest.drop();
        }
        assertTrue(heap.pauses().stream().noneMatch(Collected::wholeHeap));
    }

    @Test
    void youngCollectionsAreSkippedOnlyWhileObjectsDieOld() {
        SimulatedHeap heap = newHeap(8);
        Held table = fill(heap, 3500, 1000);
        Mutator mutator = heap.newMutator();
        Held latest = heap.newRoot();
        for (int i = 0; i < 60_000; i++) {
            mutator.allocate(latest, Type.BYTES, 1000);
            mutator.store(table, i % 3500, latest);
        }
        long full = heap.pauses().stream().filter(Collected::wholeHeap).count();
        assertTrue(full > heap.pauses().size() / 2, heap.pauses().toString());
        for (int i = 0; i < 80_000; i++) {
            mutator.allocate(latest, Type.BYTES, 1000);
        }
        assertFalse(heap.pauses().getLast().wholeHeap());
    }

    @Test
    void extremeOptionsStillMatchTheModel() {
        new RandomProgram(newHeap(8, Map.of("gc.young-size", "256k", "gc.max-tenuring", "0")), 7).run(15_000);
        new RandomProgram(newHeap(4, Map.of("gc.young-size", "1g", "gc.survivor-ratio", "1")), 8).run(15_000);
    }

    private static Held fill(SimulatedHeap heap, int count, int length) {
        Mutator mutator = heap.newMutator();
        Held table = mutator.make(Type.OBJECTS, count);
        Held latest = heap.newRoot();
        for (int i = 0; i < count; i++) {
            mutator.allocate(latest, Type.BYTES, length);
            mutator.store(table, i, latest);
        }
        return table;
    }
}
