package vm.gc.generational;

import java.util.Set;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;
import vm.api.gc.Barriers;
import vm.api.memory.AddressSpace;
import vm.api.memory.Memory;
import vm.api.memory.ObjectLayout;
import vm.gc.toolkit.space.Bitmap;
import vm.gc.toolkit.space.HeapMemory;

/**
 * The write barrier. It notes each card of the heap in which a reference is stored, and each chunk that has such a card,
 * so that a young collection need not look at the clean ones. Young cards are never cleaned, so most stores only read.
 *
 * @param cards the card table, less the card number of the heap's base
 * @param chunks the chunk table, likewise
 */
record Cards(long cards, long chunks) implements Barriers {
    static final int SIZE = Bitmap.WORD_SPAN;

    private static final int SHIFT = 9;
    private static final byte CLEAN = 0;
    private static final byte DIRTY = 1;

    static Cards in(HeapMemory memory) {
        return new Cards(
                memory.sideTable(SIZE, 1) - (AddressSpace.BASE >>> SHIFT),
                memory.sideTable(AddressSpace.CHUNK_SIZE, 1) - (AddressSpace.BASE >>> AddressSpace.CHUNK_SHIFT));
    }

    @Override
    public Set<Need> needs() {
        return Set.of(Need.STORE);
    }

    @Override
    public void store(int holder, long slot, int value) {
        Memory.putInt(slot, value);
        dirty(slot);
    }

    @Override
    public int compareAndExchange(int holder, long slot, int expected, int value) {
        dirty(slot);
        return Memory.compareAndExchangeInt(slot, expected, value);
    }

    @Override
    public void copy(int source, long from, int target, long to, int count) {
        long bytes = (long) count * ObjectLayout.REFERENCE_SIZE;
        Memory.copy(from, to, bytes);
        for (long card = to & -SIZE; card < to + bytes; card += SIZE) {
            dirty(card);
        }
    }

    void dirty(long slot) {
        if (Memory.getByte(cards + (slot >>> SHIFT)) == CLEAN) {
            dirtyClean(slot);
        }
    }

    /** Memory must be cleaned as it turns old: a card that was dirtied while young has no note in the chunk table. */
    void clean(long address, long bytes) {
        Memory.fill(cards + (address >>> SHIFT), bytes >> SHIFT, CLEAN);
    }

    /** Cleans the dirty cards of old pages below {@code top}, and shows each, highest first, as a reference to it. */
    void takeDirty(long top, IntPredicate isOld, IntConsumer action) {
        long step = (long) Long.BYTES * AddressSpace.CHUNK_SIZE;
        for (long first = (top - 1) & -step; first >= AddressSpace.BASE; first -= step) {
            long entries = chunks + (first >>> AddressSpace.CHUNK_SHIFT);
            long dirty = Memory.getLong(entries);
            if (dirty != 0) {
                Memory.putLong(entries, 0);
            }
            for (; dirty != 0; dirty -= Long.highestOneBit(dirty)) {
                takeDirtyInChunk(first + lastByte(dirty) * AddressSpace.CHUNK_SIZE, isOld, action);
            }
        }
    }

    private void dirtyClean(long slot) {
        Memory.putByte(cards + (slot >>> SHIFT), DIRTY);
        Memory.putByte(chunks + (slot >>> AddressSpace.CHUNK_SHIFT), DIRTY);
    }

    /** The eight cards of a page are one word of the table. */
    private void takeDirtyInChunk(long chunk, IntPredicate isOld, IntConsumer action) {
        for (long page = chunk + AddressSpace.CHUNK_SIZE; page > chunk; ) {
            page -= HeapMemory.PAGE_SIZE;
            long dirty = Memory.getLong(cards + (page >>> SHIFT));
            if (dirty != 0 && isOld.test(ObjectLayout.reference(page))) {
                Memory.putLong(cards + (page >>> SHIFT), 0);
                for (; dirty != 0; dirty -= Long.highestOneBit(dirty)) {
                    action.accept(ObjectLayout.reference(page + lastByte(dirty) * SIZE));
                }
            }
        }
    }

    private static long lastByte(long word) {
        return (Long.SIZE - 1L - Long.numberOfLeadingZeros(word)) / Byte.SIZE;
    }
}
