package vm.gc.generational;

import java.util.function.LongConsumer;
import vm.api.memory.Memory;
import vm.api.memory.ObjectLayout;
import vm.gc.toolkit.space.Bitmap;
import vm.gc.toolkit.space.BumpSpace;
import vm.gc.toolkit.space.HeapMemory;
import vm.gc.toolkit.space.LargeSpace;

/** The old objects, with the tables that lead from a dirty card to the objects on it. */
final class OldGeneration implements LongConsumer {
    final Cards cards;
    final BumpSpace small;
    final LargeSpace large;

    /** Where the small objects start, and clear everywhere else. A word of it covers one card. */
    final Bitmap starts;

    private final HeapMemory memory;

    /** For each page of a large object, that object. */
    private final long largeOwners;

    OldGeneration(HeapMemory memory) {
        this.memory = memory;
        cards = Cards.in(memory);
        starts = new Bitmap(memory);
        largeOwners = memory.sideTable(HeapMemory.PAGE_SIZE, Integer.BYTES);
        large = new LargeSpace(memory);
        small = new BumpSpace(memory, this);
    }

    /** Readies a block for old objects. */
    @Override
    public void accept(long block) {
        cards.clean(block, BumpSpace.BLOCK_SIZE);
    }

    boolean holds(int ref) {
        int tag = memory.tagOf(ref);
        return tag == small.tag() || tag == large.tag();
    }

    long taken() {
        return small.taken() + large.taken();
    }

    long used() {
        return small.used() + large.used();
    }

    /** For a compaction, after which no object is young and any may have moved. */
    void forgetCardsAndStarts() {
        for (long block : small.blocks()) {
            cards.clean(block, BumpSpace.BLOCK_SIZE);
        }
        small.clear(starts);
        cleanCardsOf(large);
    }

    void cleanCardsOf(LargeSpace space) {
        for (LargeSpace.Extent extent : space.extents()) {
            cards.clean(extent.address(), extent.bytes());
        }
    }

    /** Makes large objects old where they lie. Their cards must be right already. */
    void adopt(LargeSpace young) {
        for (LargeSpace.Extent extent : young.extents()) {
            for (long offset = 0; offset < extent.bytes(); offset += HeapMemory.PAGE_SIZE) {
                Memory.putInt(largeOwner(ObjectLayout.reference(extent.address() + offset)), extent.object());
            }
        }
        large.absorb(young);
    }

    /** The large object on a card, or the last small object that starts before it. It may end before it, too. */
    int objectReaching(int card) {
        if (large.holds(card)) {
            return Memory.getInt(largeOwner(card));
        }
        int earlier = card;
        for (int distance = 0; distance < LargeSpace.THRESHOLD; distance += Cards.SIZE) {
            earlier -= Long.SIZE;
            if (!small.holds(earlier)) {
                break;
            }
            long word = starts.word(earlier);
            if (word != 0) {
                return earlier + Long.SIZE - 1 - Long.numberOfLeadingZeros(word);
            }
        }
        return ObjectLayout.NULL;
    }

    private long largeOwner(int ref) {
        return largeOwners + (long) (ref >>> HeapMemory.PAGE_OF_REFERENCE) * Integer.BYTES;
    }
}
