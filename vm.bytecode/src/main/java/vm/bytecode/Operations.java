package vm.bytecode;

import java.lang.invoke.VarHandle;
import java.util.Objects;
import vm.api.engine.Frames;
import vm.api.engine.LinkedCall;
import vm.api.gc.Barriers;
import vm.api.memory.Memory;
import vm.api.memory.ObjectLayout;
import vm.api.model.GuestClass;
import vm.api.model.GuestMethod;
import vm.api.model.Kind;
import vm.api.runtime.ClassTable;
import vm.api.runtime.Faults;
import vm.api.runtime.GuestException;
import vm.api.runtime.GuestThread;

/**
 * The semantics of instructions that take more than a host operator. Values travel as slot bits.
 *
 * <p>A {@code try} method is a fast path: it reaches no safepoint, needs no published frame and returns 0 if it cannot
 * do the job. Its namesake does the whole job, needs the frame published and may throw {@link GuestException}. Methods
 * that take no thread do neither.
 */
public final class Operations {
    /** Longer arrays take the slow path, which also keeps the fast path's size within an {@code int}. */
    private static final int MAX_FAST_ARRAY_LENGTH = 1 << 20;

    private Operations() {}

    /** Only for a class that {@linkplain GuestClass#allowsFastAllocation allows it}. */
    public static int tryNewInstance(GuestThread thread, int classId, int size) {
        long address = thread.allocator.tryAllocate(size);
        return address == 0 ? 0 : ObjectLayout.format(address, classId);
    }

    public static int tryNewInstance(GuestThread thread, GuestClass type) {
        return type.allowsFastAllocation() ? tryNewInstance(thread, type.id(), type.shape().instanceSize) : 0;
    }

    public static int newInstance(GuestThread thread, GuestClass type) {
        int ref = tryNewInstance(thread, type);
        return ref != 0 ? ref : thread.vm().heap().newInstance(thread, type);
    }

    /** The length may be anything; elements take {@code 1 << shift} bytes. */
    public static int tryNewArray(GuestThread thread, int classId, int shift, int length) {
        if (length < 0 || length > MAX_FAST_ARRAY_LENGTH) {
            return 0;
        }
        long address = thread.allocator.tryAllocate((int) ObjectLayout.arraySize(length, shift));
        return address == 0 ? 0 : ObjectLayout.formatArray(address, classId, length);
    }

    public static int newArray(GuestThread thread, GuestClass arrayClass, int length) {
        int ref = tryNewArray(thread, arrayClass.id(), arrayClass.shape().elementShift, length);
        return ref != 0 ? ref : thread.vm().heap().newArray(thread, arrayClass, length);
    }

    /** {@code multianewarray}, with its lengths in the slots at an address. */
    public static int newMultiArray(GuestThread thread, GuestClass arrayClass, long slots, int dimensions) {
        int[] lengths = new int[dimensions];
        for (int i = 0; i < dimensions; i++) {
            lengths[i] = Frames.getInt(slots, i);
        }
        return thread.vm().heap().newMultiArray(thread, arrayClass, lengths);
    }

    /** Whether an array load or store passes its null check and its bounds check. */
    public static boolean hasElement(int array, int index) {
        return array != 0 && index >= 0 && index < ObjectLayout.length(array);
    }

    /** Makes pending the exception of an access that fails {@link #hasElement}. Throw the result. */
    public static GuestException missingElement(GuestThread thread, int array, int index) {
        return array == 0
                ? Faults.nullPointer(thread)
                : Faults.indexOutOfBounds(thread, index, ObjectLayout.length(array));
    }

    /** The type check of {@code aastore}, for an array that is not null. */
    public static boolean canStore(ClassTable classes, int array, int value) {
        if (value == 0) {
            return true;
        }
        GuestClass component = Objects.requireNonNull(classes.classOf(array).componentType());
        return isInstance(classes, value, component);
    }

    /** {@code instanceof}. */
    public static boolean isInstance(ClassTable classes, int ref, GuestClass type) {
        if (ref == 0) {
            return false;
        }
        int id = ObjectLayout.classId(ref);
        return id == type.id() || classes.get(id).isSubtypeOf(type);
    }

    /** What {@code bastore} stores: only the lowest bit, if the array is of the class {@code boolean[]}. */
    public static byte byteElement(int array, int booleanArrayId, int value) {
        return (byte) (ObjectLayout.classId(array) == booleanArrayId ? value & 1 : value);
    }

    /** What {@code ireturn} returns from a method whose result is of this kind. */
    public static int narrow(Kind kind, int value) {
        return switch (kind) {
            case BOOLEAN -> value & 1;
            case BYTE -> (byte) value;
            case CHAR -> (char) value;
            case SHORT -> (short) value;
            default -> value;
        };
    }

    public static int lcmp(long a, long b) {
        return a < b ? -1 : a == b ? 0 : 1;
    }

    public static int fcmpl(float a, float b) {
        return a > b ? 1 : a == b ? 0 : -1;
    }

    public static int fcmpg(float a, float b) {
        return a < b ? -1 : a == b ? 0 : 1;
    }

    public static int dcmpl(double a, double b) {
        return a > b ? 1 : a == b ? 0 : -1;
    }

    public static int dcmpg(double a, double b) {
        return a < b ? -1 : a == b ? 0 : 1;
    }

    /** Reads a field of any kind, of an object that is not null. */
    public static long getField(Barriers barriers, int holder, int offset, Kind kind) {
        long address = ObjectLayout.address(holder) + offset;
        return kind == Kind.REFERENCE ? barriers.load(holder, address) : Memory.get(address, kind);
    }

    public static void putField(Barriers barriers, int holder, int offset, Kind kind, long value) {
        long address = ObjectLayout.address(holder) + offset;
        if (kind == Kind.REFERENCE) {
            barriers.store(holder, address, (int) value);
        } else {
            Memory.put(address, kind, value);
        }
    }

    public static long getVolatile(Barriers barriers, int holder, int offset, Kind kind) {
        long value = getField(barriers, holder, offset, kind);
        afterVolatileLoad();
        return value;
    }

    public static void putVolatile(Barriers barriers, int holder, int offset, Kind kind, long value) {
        beforeVolatileStore();
        putField(barriers, holder, offset, kind, value);
        afterVolatileStore();
    }

    // The fences that make a plain access volatile, for engines that specialise the access itself.

    public static void afterVolatileLoad() {
        VarHandle.acquireFence();
    }

    public static void beforeVolatileStore() {
        VarHandle.releaseFence();
    }

    public static void afterVolatileStore() {
        VarHandle.fullFence();
    }

    /** The method that a virtual call runs on an object of a class, after the call's checks of that class. */
    public static GuestMethod select(GuestThread thread, LinkedCall call, GuestClass receiver) {
        GuestClass required = call.requiredInterface();
        if (required != null && !receiver.isSubtypeOf(required)) {
            throw Faults.notImplemented(thread, receiver, required);
        }
        GuestMethod target =
                call.dispatch() == LinkedCall.Dispatch.VIRTUAL ? receiver.select(call.method()) : call.method();
        if (target == null) {
            throw thread.vm().linker().selectionError(thread, receiver, call.method());
        }
        return target;
    }
}
