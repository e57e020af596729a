package vm.gc.toolkit.trace;

import java.util.Objects;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;
import vm.api.gc.Shape;
import vm.api.gc.World;
import vm.api.memory.Memory;
import vm.api.memory.ObjectLayout;
import vm.gc.toolkit.space.Bitmap;
import vm.gc.toolkit.space.BumpSpace;
import vm.gc.toolkit.space.HeapMemory;
import vm.gc.toolkit.space.LargeSpace;

/**
 * Slides a space's marked objects together, in their order, with no copy reserve.
 *
 * <p>The objects that start under one word of the bitmap move as a group. A first pass notes where each group goes, and
 * widens each mark to cover its object. An object's new place is then its group's plus the bits below its own, so a
 * second pass can correct references and move objects at once.
 */
public final class Compactor {
    private static final int GROUP_SPAN = 1 << Bitmap.WORD_SHIFT;
    private static final int BLOCK_SPAN = BumpSpace.BLOCK_SIZE / ObjectLayout.ALIGNMENT;

    private final World world;
    private final Bitmap marks;
    private final long groupPlaces;

    public Compactor(World world, HeapMemory memory, Bitmap marks) {
        this.world = world;
        this.marks = marks;
        groupPlaces = memory.sideTable(Bitmap.WORD_SPAN, Integer.BYTES);
    }

    /**
     * Compacts a heap that has just been marked and consists of these two spaces, and leaves no mark set.
     *
     * @param placed is shown each small object at its new place
     * @return the bytes moved
     */
    public long compact(BumpSpace small, LargeSpace large, IntConsumer placed) {
        large.sweep(marks::get);
        long[] blocks = small.blocks();
        Sliding sliding = new Sliding(blocks, placed);
        for (long block : blocks) {
            sliding.planBlock(ObjectLayout.reference(block));
        }
        for (LargeSpace.Extent extent : large.extents()) {
            Memory.putInt(groupPlace(extent.object()), extent.object());
        }
        world.roots().visitAll(this::newPlace);
        for (LargeSpace.Extent extent : large.extents()) {
            sliding.correct(extent.address(), sliding.shapeAt(extent.address()));
        }
        for (long block : blocks) {
            sliding.moveBlock(ObjectLayout.reference(block));
        }
        small.clear(marks);
        large.clear(marks);
        small.truncate(sliding.blocksFilled, sliding.top, sliding.liveBytes);
        return sliding.bytesMoved;
    }

    private long groupPlace(int ref) {
        return groupPlaces + (long) (ref >>> Bitmap.WORD_SHIFT) * Integer.BYTES;
    }

    private int newPlace(int ref) {
        return Memory.getInt(groupPlace(ref)) + Long.bitCount(marks.word(ref) & ((1L << ref) - 1));
    }

    /** The bits of a word that an object covers, if it starts at bit {@code first}. */
    private static long cover(int first, int bytes) {
        int bits = bytes / ObjectLayout.ALIGNMENT;
        return (bits >= Long.SIZE ? -1L : (1L << bits) - 1) << first;
    }

    /** One compaction. */
    private final class Sliding {
        private final @Nullable Shape[] shapes = world.shapes().byClassId();
        private final int referentOffset = world.referenceObjects().referentOffset();
        private final long[] blocks;
        private final IntConsumer placed;
        private int blocksFilled;
        private long top;
        private long limit;
        private long liveBytes;
        private long bytesMoved;

        Sliding(long[] blocks, IntConsumer placed) {
            this.blocks = blocks;
            this.placed = placed;
        }

        void planBlock(int first) {
            for (int offset = 0; offset < BLOCK_SPAN; offset += GROUP_SPAN) {
                if (marks.word(first + offset) != 0) {
                    planGroup(first + offset);
                }
            }
        }

        void moveBlock(int first) {
            for (int offset = 0; offset < BLOCK_SPAN; offset += GROUP_SPAN) {
                if (marks.word(first + offset) != 0) {
                    moveGroup(first + offset);
                }
            }
        }

        private void planGroup(int group) {
            long covered = 0;
            int groupBytes = 0;
            for (long starts = marks.word(group); starts != 0; starts &= starts - 1) {
                int bit = Long.numberOfTrailingZeros(starts);
                long object = ObjectLayout.address(group + bit);
                int bytes = (int) shapeAt(object).sizeAt(object);
                covered |= cover(bit, bytes);
                groupBytes += bytes;
            }
            if (top + groupBytes > limit) {
                top = blocks[blocksFilled++];
                limit = top + BumpSpace.BLOCK_SIZE;
            }
            marks.putWord(group, covered);
            Memory.putInt(groupPlace(group), ObjectLayout.reference(top));
            top += groupBytes;
            liveBytes += groupBytes;
        }

        private void moveGroup(int group) {
            long place = ObjectLayout.address(Memory.getInt(groupPlace(group)));
            for (long covered = marks.word(group); covered != 0; ) {
                int bit = Long.numberOfTrailingZeros(covered);
                long object = ObjectLayout.address(group + bit);
                Shape shape = shapeAt(object);
                int bytes = (int) shape.sizeAt(object);
                correct(object, shape);
                if (place != object) {
                    Memory.putLong(place, Memory.getLong(object));
                    Bodies.copy(object, place, bytes);
                    bytesMoved += bytes;
                }
                placed.accept(ObjectLayout.reference(place));
                place += bytes;
                covered &= ~cover(bit, bytes);
            }
        }

        Shape shapeAt(long object) {
            return Objects.requireNonNull(shapes[Memory.getInt(object) >>> ObjectLayout.CLASS_ID_SHIFT]);
        }

        void correct(long object, Shape shape) {
            if (shape.isReferenceArray) {
                correctElements(object);
                return;
            }
            for (int offset : shape.referenceOffsets) {
                correctSlot(object + offset);
            }
            if (shape.strength != Shape.Strength.STRONG) {
                correctSlot(object + referentOffset);
            }
        }

        private void correctElements(long array) {
            long first = array + ObjectLayout.ELEMENTS;
            long end = first + (long) Memory.getInt(array + ObjectLayout.LENGTH_OFFSET) * ObjectLayout.REFERENCE_SIZE;
            for (long slot = first; slot < end; slot += ObjectLayout.REFERENCE_SIZE) {
                correctSlot(slot);
            }
        }

        private void correctSlot(long slot) {
            int ref = Memory.getInt(slot);
            if (ref != ObjectLayout.NULL) {
                Memory.putInt(slot, newPlace(ref));
            }
        }
    }
}
