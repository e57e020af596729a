package vm.testkit.gc;

import vm.api.gc.Shape;
import vm.api.gc.Shape.Strength;
import vm.api.memory.ObjectLayout;

/** The classes of a {@link SimulatedHeap}. */
public enum Type {
    EMPTY(8, Strength.STRONG),
    LEAF(16, Strength.STRONG),
    PAIR(24, Strength.STRONG, 8, 16),
    /** Its references lie far apart, and so on different cards. */
    WIDE(1200, Strength.STRONG, 12, 40, 600, 1196),
    /** An instance can be a large object too. */
    VAST(40_000, Strength.STRONG, 8, 20_000, 39_996),
    /** The class of {@link SimulatedHeap#defineUnloadable}, which has no objects before then. */
    UNLOADABLE(16, Strength.STRONG, 8),
    SOFT(32, Strength.SOFT, Type.NEXT),
    WEAK(32, Strength.WEAK, Type.NEXT),
    FINAL(32, Strength.FINAL, Type.NEXT),
    PHANTOM(32, Strength.PHANTOM, Type.NEXT),
    BYTES(0, false),
    LONGS(3, false),
    OBJECTS(2, true);

    static final int REFERENT = 8;
    static final int NEXT = 12;
    static final int TIMESTAMP = 16;

    final Strength strength;

    private final int size;
    private final int elementShift;
    private final boolean ofReferences;

    @SuppressWarnings("ImmutableEnumChecker") // Never written.
    private final int[] offsets;

    Type(int size, Strength strength, int... offsets) {
        this(size, strength, offsets, 0, false);
    }

    Type(int elementShift, boolean ofReferences) {
        this(0, Strength.STRONG, new int[0], elementShift, ofReferences);
    }

    Type(int size, Strength strength, int[] offsets, int elementShift, boolean ofReferences) {
        this.size = size;
        this.strength = strength;
        this.offsets = offsets;
        this.elementShift = elementShift;
        this.ofReferences = ofReferences;
    }

    Shape newShape() {
        return isArray()
                ? Shape.array(name(), elementShift, ofReferences)
                : Shape.instance(name(), size, offsets.clone(), strength, offset -> "field" + offset);
    }

    boolean isArray() {
        return size == 0;
    }

    boolean isReference() {
        return strength != Strength.STRONG;
    }

    long size(int length) {
        return isArray() ? ObjectLayout.arraySize(length, elementShift) : size;
    }

    /** A {@code Reference} has two: {@code next}, and then the referent. */
    int slotCount(int length) {
        return ofReferences ? length : offsets.length + (isReference() ? 1 : 0);
    }

    int slotOffset(int index) {
        if (ofReferences) {
            return ObjectLayout.ELEMENTS + index * ObjectLayout.REFERENCE_SIZE;
        }
        return index < offsets.length ? offsets[index] : REFERENT;
    }

    /** Whether the four bytes at an offset beyond the header are plain data. */
    boolean isData(long offset) {
        if (isArray()) {
            return !ofReferences && offset >= ObjectLayout.ELEMENTS;
        }
        for (int slot : offsets) {
            if (slot == offset) {
                return false;
            }
        }
        return !isReference() || offset >= TIMESTAMP + Long.BYTES;
    }
}
