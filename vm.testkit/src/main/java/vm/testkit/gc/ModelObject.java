package vm.testkit.gc;

import org.jspecify.annotations.Nullable;
import vm.api.memory.Memory;
import vm.api.memory.ObjectLayout;

/** What a guest object should hold. Its id is its identity hash, and decides its lock bits and its data. */
final class ModelObject {
    static final int NEXT = 0;
    static final int REFERENT = 1;

    /** Data is sampled beyond this offset, so that large arrays stay cheap to check. */
    private static final int DENSE_DATA = 256;

    private static final int LOCK_BITS = ObjectLayout.LOCKED | ObjectLayout.CONTENDED;

    final int id;
    final Type type;
    final int length;
    final @Nullable ModelObject[] slots;

    private final int classId;

    ModelObject(int id, Type type, int classId, int length) {
        this.id = id;
        this.type = type;
        this.classId = classId;
        this.length = length;
        slots = new ModelObject[type.slotCount(length)];
    }

    long slot(int ref, int index) {
        return ObjectLayout.address(ref) + type.slotOffset(index);
    }

    /** Whether a slot keeps its target from being cleared elsewhere. */
    boolean isStrong(int index) {
        return !type.isReference() || index == NEXT || (type == Type.FINAL && slots[NEXT] != null);
    }

    /** Makes this object in memory that an allocator has just returned. */
    int format(long address) {
        long size = type.size(length);
        for (long offset = 0; offset < size; offset = nextSample(offset, size)) {
            if (Memory.getInt(address + offset) != 0) {
                throw new AssertionError("the memory allocated for " + this + " is not zeroed at offset " + offset);
            }
            if (offset >= ObjectLayout.HEADER_SIZE && type.isData(offset)) {
                Memory.putInt(address + offset, data(offset));
            }
        }
        int ref = type.isArray()
                ? ObjectLayout.formatArray(address, classId, length)
                : ObjectLayout.format(address, classId);
        Memory.putInt(address, Memory.getInt(address) | (id & LOCK_BITS));
        Memory.putInt(address + ObjectLayout.HASH_OFFSET, id);
        return ref;
    }

    /** Says how the object in the heap differs from this one, references aside. */
    @Nullable
    String differenceAt(int ref) {
        long address = ObjectLayout.address(ref);
        if (ObjectLayout.classId(ref) != classId) {
            return "an object of another class, or none";
        }
        if (Memory.getInt(address + ObjectLayout.HASH_OFFSET) != id) {
            return "an object with another identity hash";
        }
        if ((Memory.getInt(address) & LOCK_BITS) != (id & LOCK_BITS)) {
            return "an object with other lock bits";
        }
        if (type.isArray() && ObjectLayout.length(ref) != length) {
            return "an array of another length";
        }
        long size = type.size(length);
        for (long offset = ObjectLayout.HEADER_SIZE; offset < size; offset = nextSample(offset, size)) {
            if (type.isData(offset) && Memory.getInt(address + offset) != data(offset)) {
                return "an object with other data at offset " + offset;
            }
        }
        return null;
    }

    @Override
    public String toString() {
        return type + "#" + id;
    }

    private int data(long offset) {
        return id * 0x01000193 + (int) offset;
    }

    private static long nextSample(long offset, long size) {
        long last = size - Integer.BYTES;
        return offset < DENSE_DATA || offset == last ? offset + Integer.BYTES : Math.min(last, offset + DENSE_DATA);
    }
}
