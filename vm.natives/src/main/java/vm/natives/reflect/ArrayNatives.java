package vm.natives.reflect;

import vm.api.Vm;
import vm.api.memory.Memory;
import vm.api.memory.ObjectLayout;
import vm.api.model.GuestClass;
import vm.api.model.Kind;
import vm.api.natives.Intrinsic;
import vm.api.runtime.Classes;
import vm.api.runtime.Faults;
import vm.api.runtime.GuestThread;
import vm.api.runtime.Handle;
import vm.api.runtime.Heap;
import vm.natives.binding.Intrinsify;
import vm.natives.binding.Native;
import vm.natives.binding.NativesOf;
import vm.natives.lang.ArrayMaker;

@NativesOf("java.lang.reflect.Array")
final class ArrayNatives {
    private static final int MAX_DIMENSIONS = 255;

    private final Heap heap;
    private final Classes classes;
    private final ArrayMaker arrays;

    ArrayNatives(Vm vm, ArrayMaker arrays) {
        this.heap = vm.heap();
        this.classes = vm.classes();
        this.arrays = arrays;
    }

    @Intrinsify(value = "getLength", declines = true)
    long lengthIfArray(int array) {
        return array != 0 && heap.classOf(array).isArray() ? ObjectLayout.length(array) : Intrinsic.DECLINED;
    }

    @Native
    int getLength(GuestThread thread, Handle array) {
        componentOf(thread, array);
        return array.length();
    }

    @Intrinsify(value = "newArray", declines = true)
    long newArrayQuickly(GuestThread thread, int component, int length) {
        GuestClass arrayClass =
                component == 0 ? null : classes.ofMirror(component).peekArrayClass();
        return arrayClass == null ? Intrinsic.DECLINED : arrays.allocate(thread, arrayClass, length);
    }

    @Native
    Handle newArray(GuestThread thread, GuestClass component, int length) {
        if (length < 0) {
            throw Faults.negativeArraySize(thread, length);
        }
        return thread.handle(heap.newArray(thread, arrayOf(thread, component, 1), length));
    }

    @Native
    Handle multiNewArray(GuestThread thread, GuestClass component, Handle dimensions) {
        int[] lengths = new int[dimensions.length()];
        if (lengths.length == 0 || lengths.length > MAX_DIMENSIONS) {
            throw thread.raise(IllegalArgumentException.class, null);
        }
        dimensions.copyTo(0, lengths, lengths.length);
        return thread.handle(heap.newMultiArray(thread, arrayOf(thread, component, lengths.length), lengths));
    }

    private static GuestClass arrayOf(GuestThread thread, GuestClass component, int dimensions) {
        if (component.kind() == Kind.VOID || component.name().lastIndexOf('[') + 1 + dimensions > MAX_DIMENSIONS) {
            throw thread.raise(IllegalArgumentException.class, null);
        }
        return dimensions == 0 ? component : arrayOf(thread, component.arrayClass(thread), dimensions - 1);
    }

    @Native
    Handle get(GuestThread thread, Handle array, int index) {
        Kind kind = componentOf(thread, array).kind();
        long address = addressOf(thread, array, index, kind);
        return kind == Kind.REFERENCE ? array.element(index) : Boxes.box(thread, kind, Memory.get(address, kind));
    }

    @Native
    void set(GuestThread thread, Handle array, int index, Handle value) {
        GuestClass component = componentOf(thread, array);
        long address = addressOf(thread, array, index, component.kind());
        if (component.isPrimitive()) {
            Memory.put(address, component.kind(), Boxes.unbox(thread, value, component.kind()));
        } else if (value.isNull() || value.isInstanceOf(component)) {
            array.setElement(index, value);
        } else {
            throw thread.raise(IllegalArgumentException.class, "array element type mismatch");
        }
    }

    @Native
    boolean getBoolean(GuestThread thread, Handle array, int index) {
        return read(thread, array, index, Kind.BOOLEAN) != 0;
    }

    @Native
    void setBoolean(GuestThread thread, Handle array, int index, boolean value) {
        write(thread, array, index, Kind.BOOLEAN, value ? 1 : 0);
    }

    @Native
    byte getByte(GuestThread thread, Handle array, int index) {
        return (byte) read(thread, array, index, Kind.BYTE);
    }

    @Native
    void setByte(GuestThread thread, Handle array, int index, byte value) {
        write(thread, array, index, Kind.BYTE, value);
    }

    @Native
    char getChar(GuestThread thread, Handle array, int index) {
        return (char) read(thread, array, index, Kind.CHAR);
    }

    @Native
    void setChar(GuestThread thread, Handle array, int index, char value) {
        write(thread, array, index, Kind.CHAR, value);
    }

    @Native
    short getShort(GuestThread thread, Handle array, int index) {
        return (short) read(thread, array, index, Kind.SHORT);
    }

    @Native
    void setShort(GuestThread thread, Handle array, int index, short value) {
        write(thread, array, index, Kind.SHORT, value);
    }

    @Native
    int getInt(GuestThread thread, Handle array, int index) {
        return (int) read(thread, array, index, Kind.INT);
    }

    @Native
    void setInt(GuestThread thread, Handle array, int index, int value) {
        write(thread, array, index, Kind.INT, value);
    }

    @Native
    long getLong(GuestThread thread, Handle array, int index) {
        return read(thread, array, index, Kind.LONG);
    }

    @Native
    void setLong(GuestThread thread, Handle array, int index, long value) {
        write(thread, array, index, Kind.LONG, value);
    }

    @Native
    float getFloat(GuestThread thread, Handle array, int index) {
        return Float.intBitsToFloat((int) read(thread, array, index, Kind.FLOAT));
    }

    @Native
    void setFloat(GuestThread thread, Handle array, int index, float value) {
        write(thread, array, index, Kind.FLOAT, Float.floatToRawIntBits(value));
    }

    @Native
    double getDouble(GuestThread thread, Handle array, int index) {
        return Double.longBitsToDouble(read(thread, array, index, Kind.DOUBLE));
    }

    @Native
    void setDouble(GuestThread thread, Handle array, int index, double value) {
        write(thread, array, index, Kind.DOUBLE, Double.doubleToRawLongBits(value));
    }

    private static long read(GuestThread thread, Handle array, int index, Kind wanted) {
        Kind kind = primitiveKindOf(thread, array);
        return Boxes.widen(thread, kind, Memory.get(addressOf(thread, array, index, kind), kind), wanted);
    }

    private static void write(GuestThread thread, Handle array, int index, Kind given, long bits) {
        Kind kind = primitiveKindOf(thread, array);
        Memory.put(addressOf(thread, array, index, kind), kind, Boxes.widen(thread, given, bits, kind));
    }

    private static Kind primitiveKindOf(GuestThread thread, Handle array) {
        GuestClass component = componentOf(thread, array);
        if (!component.isPrimitive()) {
            throw thread.raise(IllegalArgumentException.class, "Argument is not an array of primitive type");
        }
        return component.kind();
    }

    private static GuestClass componentOf(GuestThread thread, Handle array) {
        GuestClass component = array.type().componentType();
        if (component == null) {
            throw thread.raise(IllegalArgumentException.class, "Argument is not an array");
        }
        return component;
    }

    private static long addressOf(GuestThread thread, Handle array, int index, Kind kind) {
        if (index < 0 || index >= array.length()) {
            throw thread.raise(ArrayIndexOutOfBoundsException.class, null);
        }
        return ObjectLayout.element(array.ref(), index, kind.shift());
    }
}
