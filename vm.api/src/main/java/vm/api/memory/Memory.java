package vm.api.memory;

import jdk.internal.misc.Unsafe;
import vm.api.model.Kind;

/**
 * All raw memory access. Addresses are absolute. References in the heap go through {@link vm.api.gc.Barriers} instead.
 *
 * <p>If the system property {@value #CHECKED_PROPERTY} is true when this class is initialised, a wild access throws
 * instead of crashing the host.
 */
public final class Memory {
    public static final String CHECKED_PROPERTY = "tenon.memory.checked";

    private static final boolean CHECKED = Boolean.getBoolean(CHECKED_PROPERTY);
    private static final Unsafe UNSAFE = Unsafe.getUnsafe();

    private Memory() {}

    public static byte getByte(long address) {
        if (CHECKED) {
            AddressSpace.check(address);
        }
        return UNSAFE.getByte(null, address);
    }

    public static void putByte(long address, byte value) {
        if (CHECKED) {
            AddressSpace.check(address);
        }
        UNSAFE.putByte(null, address, value);
    }

    public static char getChar(long address) {
        if (CHECKED) {
            AddressSpace.check(address);
        }
        return UNSAFE.getChar(null, address);
    }

    public static void putChar(long address, char value) {
        if (CHECKED) {
            AddressSpace.check(address);
        }
        UNSAFE.putChar(null, address, value);
    }

    public static short getShort(long address) {
        if (CHECKED) {
            AddressSpace.check(address);
        }
        return UNSAFE.getShort(null, address);
    }

    public static void putShort(long address, short value) {
        if (CHECKED) {
            AddressSpace.check(address);
        }
        UNSAFE.putShort(null, address, value);
    }

    public static int getInt(long address) {
        if (CHECKED) {
            AddressSpace.check(address);
        }
        return UNSAFE.getInt(null, address);
    }

    public static void putInt(long address, int value) {
        if (CHECKED) {
            AddressSpace.check(address);
        }
        UNSAFE.putInt(null, address, value);
    }

    public static float getFloat(long address) {
        if (CHECKED) {
            AddressSpace.check(address);
        }
        return UNSAFE.getFloat(null, address);
    }

    public static void putFloat(long address, float value) {
        if (CHECKED) {
            AddressSpace.check(address);
        }
        UNSAFE.putFloat(null, address, value);
    }

    public static long getLong(long address) {
        if (CHECKED) {
            AddressSpace.check(address);
        }
        return UNSAFE.getLong(null, address);
    }

    public static void putLong(long address, long value) {
        if (CHECKED) {
            AddressSpace.check(address);
        }
        UNSAFE.putLong(null, address, value);
    }

    public static double getDouble(long address) {
        if (CHECKED) {
            AddressSpace.check(address);
        }
        return UNSAFE.getDouble(null, address);
    }

    public static void putDouble(long address, double value) {
        if (CHECKED) {
            AddressSpace.check(address);
        }
        UNSAFE.putDouble(null, address, value);
    }

    public static int getIntVolatile(long address) {
        if (CHECKED) {
            AddressSpace.check(address);
        }
        return UNSAFE.getIntVolatile(null, address);
    }

    public static void putIntVolatile(long address, int value) {
        if (CHECKED) {
            AddressSpace.check(address);
        }
        UNSAFE.putIntVolatile(null, address, value);
    }

    public static boolean compareAndSetInt(long address, int expected, int value) {
        if (CHECKED) {
            AddressSpace.check(address);
        }
        return UNSAFE.compareAndSetInt(null, address, expected, value);
    }

    public static int compareAndExchangeInt(long address, int expected, int value) {
        if (CHECKED) {
            AddressSpace.check(address);
        }
        return UNSAFE.compareAndExchangeInt(null, address, expected, value);
    }

    public static int getAndAddInt(long address, int delta) {
        if (CHECKED) {
            AddressSpace.check(address);
        }
        return UNSAFE.getAndAddInt(null, address, delta);
    }

    public static long getLongVolatile(long address) {
        if (CHECKED) {
            AddressSpace.check(address);
        }
        return UNSAFE.getLongVolatile(null, address);
    }

    public static void putLongVolatile(long address, long value) {
        if (CHECKED) {
            AddressSpace.check(address);
        }
        UNSAFE.putLongVolatile(null, address, value);
    }

    public static boolean compareAndSetLong(long address, long expected, long value) {
        if (CHECKED) {
            AddressSpace.check(address);
        }
        return UNSAFE.compareAndSetLong(null, address, expected, value);
    }

    public static long compareAndExchangeLong(long address, long expected, long value) {
        if (CHECKED) {
            AddressSpace.check(address);
        }
        return UNSAFE.compareAndExchangeLong(null, address, expected, value);
    }

    public static long getAndAddLong(long address, long delta) {
        if (CHECKED) {
            AddressSpace.check(address);
        }
        return UNSAFE.getAndAddLong(null, address, delta);
    }

    /** Reads a primitive of any kind, as the bits that a frame slot would hold. */
    public static long get(long address, Kind kind) {
        return switch (kind) {
            case BOOLEAN, BYTE -> getByte(address);
            case CHAR -> getChar(address);
            case SHORT -> getShort(address);
            case INT, FLOAT -> getInt(address);
            case LONG, DOUBLE -> getLong(address);
            case REFERENCE, VOID -> throw new IllegalArgumentException(kind + " is not primitive");
        };
    }

    /** Writes a primitive of any kind, from the bits that a frame slot would hold. */
    public static void put(long address, Kind kind, long bits) {
        switch (kind) {
            case BOOLEAN -> putByte(address, (byte) (bits & 1));
            case BYTE -> putByte(address, (byte) bits);
            case CHAR, SHORT -> putShort(address, (short) bits);
            case INT, FLOAT -> putInt(address, (int) bits);
            case LONG, DOUBLE -> putLong(address, bits);
            case REFERENCE, VOID -> throw new IllegalArgumentException(kind + " is not primitive");
        }
    }

    /** The ranges may overlap. Units as large as the addresses and the size are aligned to are copied atomically. */
    public static void copy(long from, long to, long bytes) {
        checkRange(from, bytes);
        checkRange(to, bytes);
        UNSAFE.copyMemory(from, to, bytes);
    }

    /** Copies into a host array of primitives, starting {@code byteOffset} bytes into it. The caller checks its bounds. */
    public static void copyToHost(long from, Object array, long byteOffset, long bytes) {
        checkRange(from, bytes);
        UNSAFE.copyMemory(null, from, array, baseOffset(array) + byteOffset, bytes);
    }

    /** The reverse of {@link #copyToHost}. */
    public static void copyFromHost(Object array, long byteOffset, long to, long bytes) {
        checkRange(to, bytes);
        UNSAFE.copyMemory(array, baseOffset(array) + byteOffset, null, to, bytes);
    }

    /** Asking the host is a native call, which the commonest arrays are spared. */
    private static long baseOffset(Object array) {
        if (array instanceof byte[]) {
            return Unsafe.ARRAY_BYTE_BASE_OFFSET;
        }
        return array instanceof long[] ? Unsafe.ARRAY_LONG_BASE_OFFSET : UNSAFE.arrayBaseOffset(array.getClass());
    }

    public static void fill(long address, long bytes, byte value) {
        checkRange(address, bytes);
        UNSAFE.setMemory(address, bytes, value);
    }

    /** Takes memory that is not zeroed from the C heap. Throws the host's {@code OutOfMemoryError} if there is none. */
    public static long allocate(long bytes) {
        return UNSAFE.allocateMemory(bytes);
    }

    public static long reallocate(long address, long bytes) {
        return UNSAFE.reallocateMemory(address, bytes);
    }

    public static void free(long address) {
        UNSAFE.freeMemory(address);
    }

    public static int pageSize() {
        return UNSAFE.pageSize();
    }

    private static void checkRange(long address, long bytes) {
        if (CHECKED && bytes > 0) {
            AddressSpace.check(address);
            AddressSpace.check(address + bytes - 1);
        }
    }
}
