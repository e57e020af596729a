package vm.api.runtime;

import java.lang.reflect.Array;
import vm.api.memory.Memory;
import vm.api.memory.ObjectLayout;
import vm.api.model.GuestClass;
import vm.api.model.GuestField;
import vm.api.model.Kind;

/**
 * A reference, perhaps null, that stays good across safepoints. It belongs to one thread and lasts until its
 * {@linkplain GuestThread#scope scope} closes. Accessors throw the guest's exception for null or a bad index, and otherwise
 * reach no safepoint. They trust that the object has the field, or is the sort of array, in question.
 */
public final class Handle {
    private final GuestThread thread;
    int ref;

    Handle(GuestThread thread) {
        this.thread = thread;
    }

    /** The bare reference, good until the next safepoint. */
    public int ref() {
        return ref;
    }

    public boolean isNull() {
        return ref == 0;
    }

    public boolean isSame(Handle other) {
        return ref == other.ref;
    }

    /** The bare reference, after a null check. */
    public int nonNull() {
        if (ref == 0) {
            throw Faults.nullPointer(thread);
        }
        return ref;
    }

    public GuestClass type() {
        return thread.heap.classOf(nonNull());
    }

    public boolean isInstanceOf(GuestClass type) {
        return ref != 0 && type().isSubtypeOf(type);
    }

    /** Reads a reference field. For a static field, use a handle of {@link GuestClass#statics}. */
    public Handle get(GuestField field) {
        return thread.handle(thread.heap.load(nonNull(), field.offset()));
    }

    public void set(GuestField field, Handle value) {
        thread.heap.store(nonNull(), field.offset(), value.ref);
    }

    /** Reads a primitive field of any kind, as slot bits. */
    public long getLong(GuestField field) {
        return Memory.get(ObjectLayout.address(nonNull()) + field.offset(), field.kind());
    }

    public int getInt(GuestField field) {
        return (int) getLong(field);
    }

    public boolean getBoolean(GuestField field) {
        return getLong(field) != 0;
    }

    /** Writes a primitive field of any kind, from slot bits. */
    public void set(GuestField field, long bits) {
        Memory.put(ObjectLayout.address(nonNull()) + field.offset(), field.kind(), bits);
    }

    public void set(GuestField field, boolean value) {
        set(field, value ? 1 : 0);
    }

    public int length() {
        return ObjectLayout.length(nonNull());
    }

    public Handle element(int index) {
        long slot = elements(index, 1, Kind.REFERENCE.shift());
        return thread.handle(thread.heap.barriers().load(ref, slot));
    }

    /** Makes no check of the value's type. */
    public void setElement(int index, Handle value) {
        long slot = elements(index, 1, Kind.REFERENCE.shift());
        thread.heap.barriers().store(ref, slot, value.ref);
    }

    public byte[] toBytes() {
        return toBytes(0, length());
    }

    public byte[] toBytes(int offset, int count) {
        long from = elements(offset, count, 0);
        byte[] bytes = new byte[count];
        Memory.copyToHost(from, bytes, 0, count);
        return bytes;
    }

    /** Fills the start of a host array from this array of the same primitive type. */
    public void copyTo(int offset, Object hostArray, int count) {
        int shift = shiftOf(hostArray, count);
        Memory.copyToHost(elements(offset, count, shift), hostArray, 0, (long) count << shift);
    }

    /** Fills part of this array from the start of a host array of the same primitive type. */
    public void copyFrom(Object hostArray, int offset, int count) {
        int shift = shiftOf(hostArray, count);
        Memory.copyFromHost(hostArray, 0, elements(offset, count, shift), (long) count << shift);
    }

    /** Checks a range of elements of {@code 1 << shift} bytes, and returns its address, good until the next safepoint. */
    public long elements(int offset, int count, int shift) {
        int length = length();
        if ((offset | count) < 0 || count > length - offset) {
            throw Faults.indexOutOfBounds(thread, offset < 0 ? offset : offset + count - 1, length);
        }
        return ObjectLayout.element(ref, offset, shift);
    }

    private static int shiftOf(Object hostArray, int count) {
        if (count > Array.getLength(hostArray)) {
            throw new IndexOutOfBoundsException(count);
        }
        return Kind.of(hostArray.getClass().componentType().descriptorString()).shift();
    }
}
