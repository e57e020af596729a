package vm.natives.intrinsics;

import vm.api.Vm;
import vm.api.memory.Memory;
import vm.api.memory.ObjectLayout;
import vm.api.model.GuestClass;
import vm.api.natives.Intrinsic;
import vm.api.runtime.Classes;
import vm.api.runtime.GuestThread;
import vm.api.runtime.Heap;
import vm.natives.binding.Intrinsify;
import vm.natives.binding.NativesOf;
import vm.natives.lang.ArrayMaker;

@NativesOf("java.util.Arrays")
final class ArraysIntrinsics {
    private final Heap heap;
    private final Classes classes;
    private final ArrayMaker arrays;

    ArraysIntrinsics(Vm vm, ArrayMaker arrays) {
        this.heap = vm.heap();
        this.classes = vm.classes();
        this.arrays = arrays;
    }

    @Intrinsify(
            value = {"copyOf([B", "copyOf([C", "copyOf([I", "copyOf([J", "copyOf([D", "copyOf([Ljava/lang/Object;I)"},
            declines = true)
    long copyOf(GuestThread thread, int array, int length) {
        return copyOfRange(thread, array, 0, length);
    }

    @Intrinsify(
            value = {"copyOfRange([B", "copyOfRange([C", "copyOfRange([I", "copyOfRange([Ljava/lang/Object;II)"},
            declines = true)
    long copyOfRange(GuestThread thread, int array, int from, int to) {
        return Scans.has(array, from, 0, 0) && from <= to
                ? arrays.copy(thread, array, from, to - from, heap.classOf(array))
                : Intrinsic.DECLINED;
    }

    @Intrinsify(value = "copyOf([Ljava/lang/Object;ILjava/lang/Class;", declines = true)
    long copyAs(GuestThread thread, int array, int length, int mirror) {
        if (array == 0 || mirror == 0) {
            return Intrinsic.DECLINED;
        }
        GuestClass type = classes.ofMirror(mirror);
        return type.isArray() && heap.classOf(array).isSubtypeOf(type)
                ? arrays.copy(thread, array, 0, length, type)
                : Intrinsic.DECLINED;
    }

    @Intrinsify(value = "fill([ZZ", declines = true)
    static long fill(int array, boolean value) {
        return fill(array, (byte) (value ? 1 : 0));
    }

    @Intrinsify(value = "fill([BB", declines = true)
    static long fill(int array, byte value) {
        return fill(array, 0, lengthOf(array), value);
    }

    @Intrinsify(value = "fill([BIIB", declines = true)
    static long fill(int array, int from, int to, byte value) {
        return repeat(array, from, to, 0, (value & 0xFF) * 0x0101_0101_0101_0101L);
    }

    @Intrinsify(value = "fill([CC", declines = true)
    static long fill(int array, char value) {
        return fill(array, 0, lengthOf(array), value);
    }

    @Intrinsify(value = "fill([CIIC", declines = true)
    static long fill(int array, int from, int to, char value) {
        return repeat(array, from, to, 1, value * 0x0001_0001_0001_0001L);
    }

    @Intrinsify(value = "fill([II)", declines = true)
    static long fill(int array, int value) {
        return fill(array, 0, lengthOf(array), value);
    }

    @Intrinsify(value = "fill([IIII", declines = true)
    static long fill(int array, int from, int to, int value) {
        return repeat(array, from, to, 2, Integer.toUnsignedLong(value) * 0x0000_0001_0000_0001L);
    }

    @Intrinsify(value = "fill([JJ", declines = true)
    static long fill(int array, long value) {
        return repeat(array, 0, lengthOf(array), 3, value);
    }

    @Intrinsify(value = "fill([DD", declines = true)
    static long fill(int array, double value) {
        return fill(array, Double.doubleToRawLongBits(value));
    }

    private static int lengthOf(int array) {
        return array == 0 ? 0 : ObjectLayout.length(array);
    }

    /** @param pattern as many copies of the value as fill a {@code long} */
    private static long repeat(int array, int from, int to, int shift, long pattern) {
        if (from > to || !Scans.has(array, from, to - from, 0)) {
            return Intrinsic.DECLINED;
        }
        long start = Scans.at(array, from, shift);
        long bytes = (long) (to - from) << shift;
        int words = (int) (bytes >> 3);
        for (int i = 0; i < words; i++) {
            Memory.putLong(start + ((long) i << 3), pattern);
        }
        long rest = start + (bytes & -Long.BYTES);
        if ((bytes & 4) != 0) {
            Memory.putInt(rest, (int) pattern);
        }
        if ((bytes & 2) != 0) {
            Memory.putShort(rest + (bytes & 4), (short) pattern);
        }
        if ((bytes & 1) != 0) {
            Memory.putByte(start + bytes - 1, (byte) pattern);
        }
        return 0;
    }
}
