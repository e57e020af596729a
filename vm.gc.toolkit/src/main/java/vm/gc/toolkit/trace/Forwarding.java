package vm.gc.toolkit.trace;

import vm.api.gc.ReferenceUpdater;
import vm.api.memory.Memory;
import vm.api.memory.ObjectLayout;
import vm.gc.toolkit.space.Bitmap;
import vm.gc.toolkit.space.BumpSpace;
import vm.gc.toolkit.space.HeapMemory;

/**
 * Tells where a compaction puts each object, without touching it. The objects that start under one word of the marks
 * move as a <em>group</em>, and a table says where to. With each mark widened to cover its object, an object's place is
 * its group's plus the number of bits below its own.
 */
final class Forwarding implements ReferenceUpdater {
    /** How many references a group and a block span. */
    static final int GROUP_SPAN = 1 << Bitmap.WORD_SHIFT;

    static final int BLOCK_SPAN = BumpSpace.BLOCK_SIZE / ObjectLayout.ALIGNMENT;

    final Bitmap marks;

    private final long entries;

    Forwarding(HeapMemory memory, Bitmap marks) {
        this.marks = marks;
        entries = memory.sideTable(Bitmap.WORD_SPAN, Integer.BYTES);
    }

    @Override
    public int update(int ref) {
        return groupEntry(ref) + Long.bitCount(marks.word(ref) & ((1L << ref) - 1));
    }

    /** First the bytes of the group's objects; then, once the {@link Plan} is made, the reference to their place. */
    int groupEntry(int ref) {
        return Memory.getInt(entryAddress(ref));
    }

    void setGroupEntry(int ref, int entry) {
        Memory.putInt(entryAddress(ref), entry);
    }

    private long entryAddress(int ref) {
        return entries + (long) (ref >>> Bitmap.WORD_SHIFT) * Integer.BYTES;
    }
}
