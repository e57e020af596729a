package vm.api.memory;

/**
 * How guest objects lie in memory.
 *
 * <p>A reference is an {@code int}, 0 being null. Objects are aligned to 8 bytes and start with two 32-bit words:
 *
 * <pre>
 * type word:  class id (22) | collector's bits (4) | age (4) | contended (1) | locked (1)
 * hash word:  identity hash, or 0 while it has none
 * </pre>
 *
 * An array's length follows, then its elements, naturally aligned. A collector may overwrite the header of an object
 * that it has copied, but keeps class id, lock bits and hash in the live copy.
 */
public final class ObjectLayout {
    public static final int NULL = 0;
    public static final int ALIGNMENT = 8;
    public static final int REFERENCE_SIZE = 4;
    public static final int HASH_OFFSET = 4;
    public static final int HEADER_SIZE = 8;
    public static final int LENGTH_OFFSET = 8;

    /** Where elements of up to 4 bytes start. */
    public static final int ELEMENTS = 12;

    /** Where {@code long} and {@code double} elements start. */
    public static final int WIDE_ELEMENTS = 16;

    public static final int LOCKED = 1;
    public static final int CONTENDED = 2;
    public static final int AGE_SHIFT = 2;
    public static final int AGE_MASK = 0xF << AGE_SHIFT;
    public static final int COLLECTOR_SHIFT = 6;
    public static final int COLLECTOR_MASK = 0xF << COLLECTOR_SHIFT;
    public static final int CLASS_ID_SHIFT = 10;

    /** Class ids run from 1 to this; 0 is free for collectors to mark gaps with. */
    public static final int MAX_CLASS_ID = (1 << 22) - 1;

    private ObjectLayout() {}

    public static long address(int ref) {
        return AddressSpace.BASE + ((ref & 0xFFFF_FFFFL) << 3);
    }

    public static int reference(long address) {
        return (int) ((address - AddressSpace.BASE) >>> 3);
    }

    public static int classId(int ref) {
        return Memory.getInt(address(ref)) >>> CLASS_ID_SHIFT;
    }

    public static int length(int array) {
        return Memory.getInt(address(array) + LENGTH_OFFSET);
    }

    /** The offset of element 0, for elements of {@code 1 << shift} bytes. */
    public static int elementsOffset(int shift) {
        return shift == 3 ? WIDE_ELEMENTS : ELEMENTS;
    }

    public static long element(int array, int index, int shift) {
        return address(array) + elementsOffset(shift) + ((long) index << shift);
    }

    public static long arraySize(int length, int shift) {
        return align(elementsOffset(shift) + ((long) length << shift));
    }

    public static long align(long bytes) {
        return (bytes + ALIGNMENT - 1) & -ALIGNMENT;
    }

    /** Makes zeroed memory an instance. */
    public static int format(long address, int classId) {
        Memory.putInt(address, classId << CLASS_ID_SHIFT);
        return reference(address);
    }

    /** Makes zeroed memory an array. */
    public static int formatArray(long address, int classId, int length) {
        Memory.putInt(address + LENGTH_OFFSET, length);
        return format(address, classId);
    }
}
