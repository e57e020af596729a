package vm.gc.toolkit.trace;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import vm.api.gc.Shape;
import vm.api.gc.World;
import vm.api.memory.Memory;
import vm.api.memory.ObjectLayout;
import vm.gc.toolkit.space.Bitmap;

/** One thread's part in a compaction. */
final class Slider {
    long bytesMoved;

    private final @Nullable Shape[] shapes;
    private final int referentOffset;
    private final Forwarding forwarding;
    private final Bitmap marks;
    private final Plan plan;
    private final @Nullable Bitmap starts;

    /** The copies that the block at hand needs, as source, target and size. Neighbours share one. */
    private final LongStack copies = new LongStack();

    private long runSource;
    private long runTarget;
    private long runBytes;

    /** Bits on their way to {@link #starts}, whose words other threads write too. */
    private long startBits;

    private int startGroup;

    Slider(World world, Forwarding forwarding, Plan plan, @Nullable Bitmap starts) {
        shapes = world.shapes().byClassId();
        referentOffset = world.referenceObjects().referentOffset();
        this.forwarding = forwarding;
        this.marks = forwarding.marks;
        this.plan = plan;
        this.starts = starts;
    }

    /** Widens the marks of a block, and notes the size of each group. */
    void measure(int index) {
        int block = ObjectLayout.reference(plan.blocks[index]);
        for (int offset = 0; offset < Forwarding.BLOCK_SPAN; offset += Forwarding.GROUP_SPAN) {
            if (marks.word(block + offset) != 0) {
                measureGroup(block + offset);
            }
        }
    }

    /** Corrects the references in a block where it lies, and moves its objects as soon as there is room. */
    void slide(int index) {
        try {
            correctBlock(ObjectLayout.reference(plan.blocks[index]));
            if (copies.size() > 0) {
                plan.awaitRoomFor(index);
                copyAll();
            }
        } finally {
            plan.noteVacated(index);
        }
    }

    void correctLarge(long object) {
        correct(object, shapeAt(object));
    }

    private void measureGroup(int group) {
        long covered = 0;
        int groupBytes = 0;
        for (long marked = marks.word(group); marked != 0; marked &= marked - 1) {
            int bit = Long.numberOfTrailingZeros(marked);
            long object = ObjectLayout.address(group + bit);
            int bytes = (int) shapeAt(object).sizeAt(object);
            covered |= cover(bit, bytes);
            groupBytes += bytes;
        }
        marks.putWord(group, covered);
        forwarding.setGroupEntry(group, groupBytes);
    }

    private void correctBlock(int block) {
        for (int offset = 0; offset < Forwarding.BLOCK_SPAN; offset += Forwarding.GROUP_SPAN) {
            if (marks.word(block + offset) != 0) {
                correctGroup(block + offset);
            }
        }
        endRun();
        flushStarts();
    }

    private void correctGroup(int group) {
        long place = ObjectLayout.address(forwarding.groupEntry(group));
        for (long covered = marks.word(group); covered != 0; ) {
            int bit = Long.numberOfTrailingZeros(covered);
            long object = ObjectLayout.address(group + bit);
            Shape shape = shapeAt(object);
            int bytes = (int) shape.sizeAt(object);
            correct(object, shape);
            noteMove(object, place, bytes);
            place += bytes;
            covered &= ~cover(bit, bytes);
        }
    }

    private void noteMove(long object, long place, int bytes) {
        if (object != runSource + runBytes || place != runTarget + runBytes) {
            endRun();
            runSource = object;
            runTarget = place;
        }
        runBytes += bytes;
        int ref = ObjectLayout.reference(place);
        if ((ref & -Forwarding.GROUP_SPAN) != startGroup) {
            flushStarts();
            startGroup = ref & -Forwarding.GROUP_SPAN;
        }
        startBits |= 1L << ref;
    }

    private void endRun() {
        if (runBytes > 0 && runSource != runTarget) {
            copies.push(runSource);
            copies.push(runTarget);
            copies.push(runBytes);
        }
        runSource = 0;
        runBytes = 0;
    }

    private void flushStarts() {
        if (starts != null && startBits != 0) {
            starts.orAtomically(startGroup, startBits);
        }
        startBits = 0;
    }

    private void copyAll() {
        for (int i = 0; i < copies.size(); i += 3) {
            Words.copy(copies.get(i), copies.get(i + 1), copies.get(i + 2));
            bytesMoved += copies.get(i + 2);
        }
        copies.clear();
    }

    private void correct(long object, Shape shape) {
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
            Memory.putInt(slot, forwarding.update(ref));
        }
    }

    private Shape shapeAt(long object) {
        return Objects.requireNonNull(shapes[Memory.getInt(object) >>> ObjectLayout.CLASS_ID_SHIFT]);
    }

    /** The bits of a word that an object covers, if it starts at bit {@code first}. */
    private static long cover(int first, int bytes) {
        int bits = bytes / ObjectLayout.ALIGNMENT;
        return (bits >= Long.SIZE ? -1L : (1L << bits) - 1) << first;
    }
}
