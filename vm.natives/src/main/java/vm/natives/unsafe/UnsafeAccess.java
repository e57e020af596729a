package vm.natives.unsafe;

import vm.api.memory.Memory;
import vm.api.memory.ObjectLayout;
import vm.natives.binding.Intrinsify;
import vm.natives.binding.NativesOf;

/** The plain accessors of {@code Unsafe}. The processors that Tenon runs on allow unaligned accesses. */
@NativesOf("jdk.internal.misc.Unsafe")
public final class UnsafeAccess {
    /** An offset counts from an object or, if that is null, is an address. */
    public static long address(int base, long offset) {
        return base == 0 ? offset : ObjectLayout.address(base) + offset;
    }

    @Intrinsify("getBoolean(L")
    static boolean getBoolean(int base, long offset) {
        return Memory.getByte(address(base, offset)) != 0;
    }

    @Intrinsify("putBoolean(L")
    static void putBoolean(int base, long offset, boolean value) {
        Memory.putByte(address(base, offset), (byte) (value ? 1 : 0));
    }

    @Intrinsify("getByte(L")
    static byte getByte(int base, long offset) {
        return Memory.getByte(address(base, offset));
    }

    @Intrinsify("putByte(L")
    static void putByte(int base, long offset, byte value) {
        Memory.putByte(address(base, offset), value);
    }

    @Intrinsify({"getChar(L", "getCharUnaligned(Ljava/lang/Object;J)"})
    static char getChar(int base, long offset) {
        return Memory.getChar(address(base, offset));
    }

    @Intrinsify({"putChar(L", "putCharUnaligned(Ljava/lang/Object;JC)"})
    static void putChar(int base, long offset, char value) {
        Memory.putChar(address(base, offset), value);
    }

    @Intrinsify({"getShort(L", "getShortUnaligned(Ljava/lang/Object;J)"})
    static short getShort(int base, long offset) {
        return Memory.getShort(address(base, offset));
    }

    @Intrinsify({"putShort(L", "putShortUnaligned(Ljava/lang/Object;JS)"})
    static void putShort(int base, long offset, short value) {
        Memory.putShort(address(base, offset), value);
    }

    @Intrinsify({"getInt(L", "getIntUnaligned(Ljava/lang/Object;J)"})
    static int getInt(int base, long offset) {
        return Memory.getInt(address(base, offset));
    }

    @Intrinsify({"putInt(L", "putIntUnaligned(Ljava/lang/Object;JI)"})
    static void putInt(int base, long offset, int value) {
        Memory.putInt(address(base, offset), value);
    }

    @Intrinsify({"getLong(L", "getLongUnaligned(Ljava/lang/Object;J)"})
    static long getLong(int base, long offset) {
        return Memory.getLong(address(base, offset));
    }

    @Intrinsify({"putLong(L", "putLongUnaligned(Ljava/lang/Object;JJ)"})
    static void putLong(int base, long offset, long value) {
        Memory.putLong(address(base, offset), value);
    }

    @Intrinsify("getFloat(L")
    static float getFloat(int base, long offset) {
        return Memory.getFloat(address(base, offset));
    }

    @Intrinsify("putFloat(L")
    static void putFloat(int base, long offset, float value) {
        Memory.putFloat(address(base, offset), value);
    }

    @Intrinsify("getDouble(L")
    static double getDouble(int base, long offset) {
        return Memory.getDouble(address(base, offset));
    }

    @Intrinsify("putDouble(L")
    static void putDouble(int base, long offset, double value) {
        Memory.putDouble(address(base, offset), value);
    }

    @Intrinsify
    static void setMemory0(int base, long offset, long bytes, byte value) {
        Memory.fill(address(base, offset), bytes, value);
    }
}
