package vm.gc.generational;

import java.util.ArrayList;
import java.util.List;
import vm.api.gc.Allocator;
import vm.api.gc.Barriers;
import vm.api.gc.Cause;
import vm.api.gc.Collected;
import vm.api.gc.Collector;
import vm.api.gc.SpaceUsage;
import vm.api.gc.World;
import vm.gc.toolkit.space.Bitmap;
import vm.gc.toolkit.space.BumpAllocator;
import vm.gc.toolkit.space.BumpSpace;
import vm.gc.toolkit.space.HeapMemory;
import vm.gc.toolkit.space.LargeSpace;
import vm.gc.toolkit.trace.Compactor;
import vm.gc.toolkit.trace.Evacuation;
import vm.gc.toolkit.trace.Marker;
import vm.gc.toolkit.trace.Tracing;

/**
 * Objects start in eden. A young collection copies the live ones between two survivor spaces until they are old enough
 * to promote; a large one is promoted where it lies. A full collection compacts everything into the old space.
 */
final class Generational implements Collector {
    /** Under stress, old objects should move too, but not at the cost of a full collection each time. */
    private static final int STRESS_PAUSES_PER_FULL = 128;

    private final HeapMemory memory;
    private final Tracing tracing;
    private final Policy policy;
    private final BumpSpace eden;
    private final LargeSpace youngLarge;
    private final BumpSpace survivors;
    private final BumpSpace formerSurvivors;
    private final OldGeneration old;
    private final Bitmap marks;
    private final Compactor compactor;
    private long stressPauses;

    Generational(World world) {
        memory = new HeapMemory(world);
        tracing = new Tracing(world, memory);
        policy = new Policy(world, memory);
        eden = new BumpSpace(memory);
        youngLarge = new LargeSpace(memory);
        survivors = new BumpSpace(memory);
        formerSurvivors = new BumpSpace(memory);
        old = new OldGeneration(memory);
        marks = new Bitmap(memory);
        compactor = new Compactor(tracing, marks);
    }

    @Override
    public Allocator newAllocator() {
        return new BumpAllocator(eden, youngLarge);
    }

    @Override
    public Barriers barriers() {
        return old.cards;
    }

    @Override
    public Collected collect(Cause cause, long wanted) {
        boolean isFullsTurn = cause == Cause.STRESS && ++stressPauses % STRESS_PAUSES_PER_FULL == 0;
        if (cause.needsWholeHeap() || isFullsTurn || policy.wantsFull(old.taken())) {
            return collectAll(cause, wanted);
        }
        Collected young = collectYoung(cause, wanted);
        boolean promotionFailed = eden.taken() + formerSurvivors.taken() > 0;
        return promotionFailed || HeapMemory.roomFor(wanted) > policy.capacity() - memory.taken()
                ? collectAll(cause, wanted)
                : young;
    }

    private Collected collectYoung(Cause cause, long wanted) {
        long edenUsed = edenUsed();
        formerSurvivors.absorb(survivors);
        List<Scavenger> scavengers = new ArrayList<>();
        Evacuation evacuation = new Evacuation(tracing, cause, List.of(eden, formerSurvivors), youngLarge, shared -> {
            scavengers.add(new Scavenger(shared, old, survivors, policy));
            return scavengers.getLast();
        });
        old.cleanCardsOf(youngLarge);
        old.cards.takeDirty(memory.top(), old::holds, evacuation.trace().leader()::pushRegion);
        evacuation.trace().young(old::holds);
        long copied = evacuation.finish();

        long promoted = youngLarge.used();
        old.adopt(youngLarge);
        long[] bytesByAge = new long[GenerationalOptions.OLDEST + 1];
        for (Scavenger scavenger : scavengers) {
            promoted += scavenger.bytesPromoted;
            for (int age = 0; age < bytesByAge.length; age++) {
                bytesByAge[age] += scavenger.bytesByAge[age];
            }
        }
        policy.afterYoung(edenUsed, copied, bytesByAge, wanted);
        return new Collected("Young", false, copied, promoted);
    }

    private Collected collectAll(Cause cause, long wanted) {
        long edenUsed = edenUsed();
        old.small.absorb(formerSurvivors);
        old.small.absorb(survivors);
        old.small.absorb(eden);
        old.adopt(youngLarge);
        Marker.markHeap(tracing, cause, marks, old.small, old.large);
        old.forgetCardsAndStarts();
        long moved = compactor.compact(old.small, old.large, old.starts);
        policy.afterFull(cause, edenUsed, wanted);
        return new Collected("Full", true, moved, 0);
    }

    private long edenUsed() {
        return eden.used() + youngLarge.used();
    }

    @Override
    public List<SpaceUsage> spaces() {
        long edenUsed = edenUsed();
        long edenSize = Math.max(edenUsed, policy.edenSize());
        long survivorSize = survivors.taken();
        long oldUsed = old.used();
        return List.of(
                new SpaceUsage("Eden Space", edenUsed, edenSize),
                new SpaceUsage("Survivor Space", Math.min(survivors.used(), survivorSize), survivorSize),
                new SpaceUsage("Tenured Gen", oldUsed, Math.max(oldUsed, policy.capacity() - edenSize - survivorSize)));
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
