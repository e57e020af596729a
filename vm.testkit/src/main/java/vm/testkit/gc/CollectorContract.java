package vm.testkit.gc;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import vm.api.gc.Cause;
import vm.api.gc.CollectorProvider;

/** What every collector that frees memory must do. Extend this and name the provider; no VM is booted. */
public abstract class CollectorContract {
    private static final int MB = 1 << 20;

    private final List<SimulatedHeap> heaps = new ArrayList<>();

    protected CollectorContract() {}

    protected abstract CollectorProvider provider();

    /** Options for every test, as for {@code --set}. */
    protected Map<String, String> options() {
        return Map.of();
    }

    /** Makes a heap that is closed when the test ends. The options win over {@link #options()}. */
    protected final SimulatedHeap newHeap(int megabytes, Map<String, String> more) {
        Map<String, String> all = new HashMap<>(Map.of("heap.verify", "true", "gc.threads", "3"));
        all.put("heap.max", megabytes + "m");
        all.putAll(options());
        all.putAll(more);
        heaps.add(new SimulatedHeap(provider(), all));
        return heaps.getLast();
    }

    protected final SimulatedHeap newHeap(int megabytes) {
        return newHeap(megabytes, Map.of());
    }

    @AfterEach
    public final void closeHeaps() {
        heaps.forEach(SimulatedHeap::close);
        heaps.clear();
    }

    @Test
    public void randomGraphsMatchTheModel() {
        for (int seed = 1; seed <= 3; seed++) {
            SimulatedHeap heap = newHeap(4 + 4 * seed);
            new RandomProgram(heap, seed).run(25_000);
            heap.collect(Cause.EXPLICIT);
        }
    }

    @Test
    public void severalThreadsShareTheHeap() throws InterruptedException, ExecutionException {
        SimulatedHeap heap = newHeap(24);
        try (ExecutorService threads = Executors.newCachedThreadPool()) {
            List<Future<?>> runs = new ArrayList<>();
            for (int seed = 0; seed < 4; seed++) {
                RandomProgram program = new RandomProgram(heap, seed);
                runs.add(threads.submit(() -> program.run(8_000)));
            }
            for (Future<?> run : runs) {
                run.get();
            }
        }
        heap.collect(Cause.EXPLICIT);
    }

    @Test
    public void longChainsNeedNoRecursion() {
        SimulatedHeap heap = newHeap(16);
        Mutator mutator = heap.newMutator();
        Held list = heap.newRoot();
        Held cell = heap.newRoot();
        for (int i = 0; i < 60_000; i++) {
            mutator.allocate(cell, Type.PAIR, 0);
            mutator.store(cell, i % 2, list);
            mutator.assign(list, cell);
        }
        heap.collect(Cause.STRESS);
        assertTrue(heap.collect(Cause.EXPLICIT).wholeHeap());
    }

    @Test
    public void objectsWithManyHoldersKeepOneIdentity() {
        SimulatedHeap heap = newHeap(16);
        Mutator mutator = heap.newMutator();
        int length = 20_000;
        List<Held> arrays = List.of(mutator.make(Type.OBJECTS, length), mutator.make(Type.OBJECTS, length));
        Held element = heap.newRoot();
        for (Cause cause : List.of(Cause.STRESS, Cause.EXPLICIT, Cause.STRESS, Cause.ALLOCATION)) {
            for (int i = 0; i < length; i++) {
                mutator.allocate(element, Type.PAIR, 0);
                mutator.store(arrays.get(0), i, element);
                mutator.store(arrays.get(1), i, element);
            }
            heap.collect(cause);
        }
    }

    @Test
    public void garbageOfEverySizeIsReclaimed() {
        SimulatedHeap heap = newHeap(4);
        Mutator mutator = heap.newMutator();
        Held latest = heap.newRoot();
        for (int length = 100; length < MB; length += length / 2) {
            for (long made = 0; made < 5 * MB; made += length) {
                mutator.allocate(latest, Type.BYTES, length);
            }
        }
        latest.drop();
        heap.collect(Cause.EXPLICIT);
        assertTrue(heap.used() < MB / 4, "an empty heap uses " + heap.used() + " bytes");
    }

    @Test
    public void exhaustionIsReportedAndSurvived() {
        SimulatedHeap heap = newHeap(8);
        Mutator mutator = heap.newMutator();
        Held table = mutator.make(Type.OBJECTS, 10_000);
        Held latest = heap.newRoot();
        for (int length : new int[] {1000, 100_000, 7000}) {
            int count = 0;
            while (mutator.tryAllocate(latest, Type.BYTES, length)) {
                mutator.store(table, count++, latest);
                assertTrue((long) count * length <= 8 * MB, "the heap holds more than its largest size");
            }
            assertTrue((long) count * length > 3 * MB, "the heap held only " + count + " arrays of " + length);
            table.drop();
            mutator.allocate(table, Type.OBJECTS, 10_000);
        }
        assertFalse(mutator.tryAllocate(latest, Type.LONGS, Integer.MAX_VALUE - 2));
        heap.verify();
    }

    @Test
    public void theHeapGrowsAndShrinks() {
        SimulatedHeap heap = newHeap(256, Map.of("heap.min", "4m"));
        Held array = heap.newMutator().make(Type.BYTES, 40 * MB);
        assertTrue(heap.committed() >= 40 * MB);
        array.drop();
        heap.collect(Cause.EXPLICIT);
        assertTrue(heap.committed() < 20 * MB, "an empty heap keeps " + heap.committed() + " bytes");
    }

    @Test
    public void weakAndPhantomReferencesAreClearedOnlyWhenTheirReferentsDie() {
        for (Type type : List.of(Type.WEAK, Type.PHANTOM)) {
            SimulatedHeap heap = newHeap(4);
            Mutator mutator = heap.newMutator();
            Held referent = mutator.make(Type.LEAF);
            Held reference = mutator.makeReference(type, referent);
            heap.collect(Cause.STRESS);
            heap.collect(Cause.EXPLICIT);
            assertFalse(heap.wasEnqueued(reference));
            referent.drop();
            heap.collect(Cause.EXPLICIT);
            assertTrue(heap.wasEnqueued(reference), type + " was not cleared");
        }
    }

    @Test
    public void softReferentsLastUntilMemoryRunsOut() {
        SimulatedHeap heap = newHeap(8);
        Mutator mutator = heap.newMutator();
        Held referent = mutator.make(Type.LEAF);
        Held soft = mutator.makeReference(Type.SOFT, referent);
        Held weak = mutator.makeReference(Type.WEAK, referent);
        referent.drop();
        heap.collect(Cause.EXPLICIT);
        assertEquals(
                heap.wasEnqueued(soft), heap.wasEnqueued(weak), "a softly reachable object is not weakly reachable");
        heap.collect(Cause.LAST_RESORT);
        assertTrue(heap.wasEnqueued(soft) && heap.wasEnqueued(weak));
    }

    @Test
    public void finalizationComesAfterWeakAndBeforePhantom() {
        SimulatedHeap heap = newHeap(4);
        Mutator mutator = heap.newMutator();
        Held object = mutator.make(Type.PAIR);
        Held child = mutator.make(Type.LEAF);
        mutator.store(object, 0, child);
        Held weak = mutator.makeReference(Type.WEAK, child);
        Held phantom = mutator.makeReference(Type.PHANTOM, child);
        List<Held> finalizers =
                List.of(mutator.makeReference(Type.FINAL, object), mutator.makeReference(Type.FINAL, child));
        object.drop();
        child.drop();
        heap.collect(Cause.EXPLICIT);
        assertTrue(heap.wasEnqueued(weak) && finalizers.stream().allMatch(heap::wasEnqueued));
        heap.collect(Cause.EXPLICIT);
        assertFalse(heap.wasEnqueued(phantom), "the finalizers have not run");
        finalizers.forEach(Held::drop);
        heap.collect(Cause.EXPLICIT);
        assertTrue(heap.wasEnqueued(phantom));
    }

    @Test
    public void weakRootsFollowTheirObjectsAndConstantsKeepThem() {
        SimulatedHeap heap = newHeap(4);
        Mutator mutator = heap.newMutator();
        Held doomed = mutator.make(Type.LEAF);
        Held kept = mutator.make(Type.LEAF);
        Held weakToDoomed = heap.newWeakRoot(doomed);
        Held weakToKept = heap.newWeakRoot(kept);
        heap.newConstant(kept);
        kept.drop();
        for (int i = 0; i < 20; i++) {
            heap.collect(Cause.STRESS);
        }
        doomed.drop();
        heap.collect(Cause.EXPLICIT);
        assertTrue(weakToDoomed.isNull());
        assertFalse(weakToKept.isNull());
    }

    @Test
    public void aClassLastsAsLongAsItsLoaderOrAnInstance() {
        SimulatedHeap heap = newHeap(4);
        Mutator mutator = heap.newMutator();
        Held loader = mutator.make(Type.LEAF);
        Held statics = mutator.make(Type.PAIR);
        mutator.store(statics, 0, loader);
        heap.defineUnloadable(loader, statics);
        statics.drop();
        heap.collect(Cause.METADATA);
        assertTrue(heap.isUnloadableLoaded(), "its loader is live");
        Held instance = mutator.make(Type.UNLOADABLE);
        loader.drop();
        heap.collect(Cause.STRESS);
        heap.collect(Cause.METADATA);
        assertTrue(heap.isUnloadableLoaded(), "it has an instance");
        instance.drop();
        heap.collect(Cause.METADATA);
        assertFalse(heap.isUnloadableLoaded());
    }
}
