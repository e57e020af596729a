package vm.natives.unsafe;

import static vm.natives.unsafe.UnsafeAccess.address;

import java.lang.invoke.VarHandle;
import vm.api.memory.Memory;
import vm.natives.binding.Intrinsify;
import vm.natives.binding.NativesOf;

/**
 * The ordered accessors of {@code Unsafe}. The library builds each weaker mode on a stronger one, so only the commonest
 * of them are here.
 */
@NativesOf("jdk.internal.misc.Unsafe")
final class UnsafeOrderedAccess {
    @Intrinsify
    static boolean getBooleanVolatile(int base, long offset) {
        boolean value = UnsafeAccess.getBoolean(base, offset);
        VarHandle.acquireFence();
        return value;
    }

    @Intrinsify
    static void putBooleanVolatile(int base, long offset, boolean value) {
        VarHandle.releaseFence();
        UnsafeAccess.putBoolean(base, offset, value);
        VarHandle.fullFence();
    }

    @Intrinsify
    static byte getByteVolatile(int base, long offset) {
        byte value = UnsafeAccess.getByte(base, offset);
        VarHandle.acquireFence();
        return value;
    }

    @Intrinsify
    static void putByteVolatile(int base, long offset, byte value) {
        VarHandle.releaseFence();
        UnsafeAccess.putByte(base, offset, value);
        VarHandle.fullFence();
    }

    @Intrinsify
    static char getCharVolatile(int base, long offset) {
        char value = UnsafeAccess.getChar(base, offset);
        VarHandle.acquireFence();
        return value;
    }

    @Intrinsify
    static void putCharVolatile(int base, long offset, char value) {
        VarHandle.releaseFence();
        UnsafeAccess.putChar(base, offset, value);
        VarHandle.fullFence();
    }

    @Intrinsify
    static short getShortVolatile(int base, long offset) {
        short value = UnsafeAccess.getShort(base, offset);
        VarHandle.acquireFence();
        return value;
    }

    @Intrinsify
    static void putShortVolatile(int base, long offset, short value) {
        VarHandle.releaseFence();
        UnsafeAccess.putShort(base, offset, value);
        VarHandle.fullFence();
    }

    @Intrinsify({"getIntVolatile", "getIntAcquire", "getIntOpaque"})
    static int getIntVolatile(int base, long offset) {
        return Memory.getIntVolatile(address(base, offset));
    }

    @Intrinsify
    static void putIntVolatile(int base, long offset, int value) {
        Memory.putIntVolatile(address(base, offset), value);
    }

    @Intrinsify({"putIntRelease", "putIntOpaque"})
    static void putIntRelease(int base, long offset, int value) {
        VarHandle.releaseFence();
        Memory.putInt(address(base, offset), value);
    }

    @Intrinsify({"getLongVolatile", "getLongAcquire", "getLongOpaque"})
    static long getLongVolatile(int base, long offset) {
        return Memory.getLongVolatile(address(base, offset));
    }

    @Intrinsify
    static void putLongVolatile(int base, long offset, long value) {
        Memory.putLongVolatile(address(base, offset), value);
    }

    @Intrinsify({"putLongRelease", "putLongOpaque"})
    static void putLongRelease(int base, long offset, long value) {
        VarHandle.releaseFence();
        Memory.putLong(address(base, offset), value);
    }

    @Intrinsify
    static float getFloatVolatile(int base, long offset) {
        float value = UnsafeAccess.getFloat(base, offset);
        VarHandle.acquireFence();
        return value;
    }

    @Intrinsify
    static void putFloatVolatile(int base, long offset, float value) {
        VarHandle.releaseFence();
        UnsafeAccess.putFloat(base, offset, value);
        VarHandle.fullFence();
    }

    @Intrinsify
    static double getDoubleVolatile(int base, long offset) {
        double value = UnsafeAccess.getDouble(base, offset);
        VarHandle.acquireFence();
        return value;
    }

    @Intrinsify
    static void putDoubleVolatile(int base, long offset, double value) {
        VarHandle.releaseFence();
        UnsafeAccess.putDouble(base, offset, value);
        VarHandle.fullFence();
    }

    @Intrinsify({
        "compareAndSetInt",
        "weakCompareAndSetInt",
        "weakCompareAndSetIntPlain",
        "weakCompareAndSetIntAcquire",
        "weakCompareAndSetIntRelease"
    })
    static boolean compareAndSetInt(int base, long offset, int expected, int value) {
        return Memory.compareAndSetInt(address(base, offset), expected, value);
    }

    @Intrinsify
    static int compareAndExchangeInt(int base, long offset, int expected, int value) {
        return Memory.compareAndExchangeInt(address(base, offset), expected, value);
    }

    @Intrinsify({"getAndAddInt", "getAndAddIntAcquire", "getAndAddIntRelease"})
    static int getAndAddInt(int base, long offset, int delta) {
        return Memory.getAndAddInt(address(base, offset), delta);
    }

    @Intrinsify({
        "compareAndSetLong",
        "weakCompareAndSetLong",
        "weakCompareAndSetLongPlain",
        "weakCompareAndSetLongAcquire",
        "weakCompareAndSetLongRelease"
    })
    static boolean compareAndSetLong(int base, long offset, long expected, long value) {
        return Memory.compareAndSetLong(address(base, offset), expected, value);
    }

    @Intrinsify
    static long compareAndExchangeLong(int base, long offset, long expected, long value) {
        return Memory.compareAndExchangeLong(address(base, offset), expected, value);
    }

    @Intrinsify({"getAndAddLong", "getAndAddLongAcquire", "getAndAddLongRelease"})
    static long getAndAddLong(int base, long offset, long delta) {
        return Memory.getAndAddLong(address(base, offset), delta);
    }

    @Intrinsify
    static void fullFence() {
        VarHandle.fullFence();
    }

    @Intrinsify
    static void loadFence() {
        VarHandle.acquireFence();
    }

    @Intrinsify({"storeFence", "storeStoreFence"})
    static void storeFence() {
        VarHandle.releaseFence();
    }
}
