package vm.gc.generational;

import vm.api.memory.Memory;
import vm.api.memory.ObjectLayout;
import vm.gc.toolkit.space.Buffer;
import vm.gc.toolkit.space.BumpSpace;
import vm.gc.toolkit.trace.Evacuation;
import vm.gc.toolkit.trace.Evacuator;

/** One thread of a young collection. It copies an object to the survivor space or, once that is of age, promotes it. */
final class Scavenger extends Evacuator {
    /** The bytes that stayed young, by the age that they had before. */
    final long[] bytesByAge = new long[GenerationalOptions.OLDEST + 1];

    long bytesPromoted;

    private final OldGeneration old;
    private final Cards cards;
    private final BumpSpace survivors;
    private final long survivorLimit;
    private final Buffer survivorBuffer = new Buffer();
    private int tenuringAge;
    private boolean promoting;

    Scavenger(Evacuation evacuation, OldGeneration old, BumpSpace survivors, Policy policy) {
        super(evacuation, old.small);
        this.old = old;
        this.cards = old.cards;
        this.survivors = survivors;
        this.survivorLimit = policy.survivorSize();
        this.tenuringAge = policy.tenuringAge();
    }

    @Override
    protected long place(int typeWord, int bytes) {
        if (age(typeWord) < tenuringAge) {
            long address = survivorBuffer.take(bytes);
            if (address != 0 || (address = refillSurvivors(bytes)) != 0) {
                promoting = false;
                return address;
            }
        }
        promoting = true;
        return super.place(typeWord, bytes);
    }

    @Override
    protected void moved(long copy, int typeWord, int bytes) {
        if (promoting) {
            old.starts.set(ObjectLayout.reference(copy));
            bytesPromoted += bytes;
        } else {
            Memory.putInt(copy, typeWord + (1 << ObjectLayout.AGE_SHIFT));
            bytesByAge[age(typeWord)] += bytes;
        }
    }

    @Override
    protected void visit(long slot) {
        int ref = Memory.getInt(slot);
        if (ref == ObjectLayout.NULL) {
            return;
        }
        int moved = update(ref);
        if (moved != ref) {
            Memory.putInt(slot, moved);
            if (survivors.holds(moved)) {
                cards.dirty(slot);
            }
        }
    }

    @Override
    protected void scanRegion(int card) {
        long from = ObjectLayout.address(card);
        long to = from + Cards.SIZE;
        long starts = old.small.holds(card) ? old.starts.word(card) : 0;
        int reaching = (starts & 1) != 0 ? ObjectLayout.NULL : old.objectReaching(card);
        if (reaching != ObjectLayout.NULL) {
            scanPart(ObjectLayout.address(reaching), from, to);
        }
        for (; starts != 0; starts &= starts - 1) {
            scanPart(ObjectLayout.address(card + Long.numberOfTrailingZeros(starts)), from, to);
        }
    }

    @Override
    protected void finish() {
        super.finish();
        survivors.retire(survivorBuffer);
    }

    /** Once the survivor space overflows, everything else is promoted. */
    private long refillSurvivors(int bytes) {
        long address = survivors.used() < survivorLimit ? survivors.takeForCopy(survivorBuffer, bytes) : 0;
        if (address == 0) {
            tenuringAge = 0;
        }
        return address;
    }

    private static int age(int typeWord) {
        return (typeWord & ObjectLayout.AGE_MASK) >>> ObjectLayout.AGE_SHIFT;
    }
}
