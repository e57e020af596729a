package vm.natives.intrinsics;

import vm.api.memory.Memory;
import vm.api.memory.ObjectLayout;

/** Loops over raw memory that several intrinsics share. Most take eight bytes at a time, lowest first. */
final class Scans {
    private static final long LOW_BITS = 0x0101_0101_0101_0101L;
    private static final long HIGH_BITS = 0x8080_8080_8080_8080L;

    private Scans() {}

    /** Whether an array is not null and has a range of {@code count << scale} elements from {@code from << scale}. */
    static boolean has(int array, int from, int count, int scale) {
        return array != 0 && (from | count) >= 0 && count <= (ObjectLayout.length(array) >> scale) - from;
    }

    /** The address of an element of a {@code byte[]}, or of a char in a {@code char[]} or UTF-16 {@code byte[]}. */
    static long at(int array, int index, int shift) {
        return ObjectLayout.element(array, index, shift);
    }

    /** The offset of the first byte that differs, or -1. */
    static long mismatch(long first, long second, long bytes) {
        long at = 0;
        for (; at + Long.BYTES <= bytes; at += Long.BYTES) {
            long difference = Memory.getLong(first + at) ^ Memory.getLong(second + at);
            if (difference != 0) {
                return at + firstByteIn(difference);
            }
        }
        for (; at < bytes; at++) {
            if (Memory.getByte(first + at) != Memory.getByte(second + at)) {
                return at;
            }
        }
        return -1;
    }

    /** The offset of the first byte with a value, or -1. */
    static int indexOf(long start, int count, byte value) {
        long pattern = (value & 0xFF) * LOW_BITS;
        int at = 0;
        for (; at <= count - Long.BYTES; at += Long.BYTES) {
            long word = Memory.getLong(start + at) ^ pattern;
            long zeros = (word - LOW_BITS) & ~word & HIGH_BITS;
            if (zeros != 0) {
                return at + firstByteIn(zeros);
            }
        }
        for (; at < count; at++) {
            if (Memory.getByte(start + at) == value) {
                return at;
            }
        }
        return -1;
    }

    /** How many bytes come before the first negative one. */
    static int countPositives(long start, int count) {
        int at = 0;
        while (at <= count - Long.BYTES && (Memory.getLong(start + at) & HIGH_BITS) == 0) {
            at += Long.BYTES;
        }
        while (at < count && Memory.getByte(start + at) >= 0) {
            at++;
        }
        return at;
    }

    /**
     * Copies chars as bytes up to the first that is too large, and returns how many that was.
     *
     * @param max 0x7F or 0xFF
     */
    static int narrow(long from, long to, int count, int max) {
        long tooLarge = ~(max * 0x0001_0001_0001_0001L);
        int at = 0;
        for (long chars; at <= count - 4 && ((chars = Memory.getLong(from + 2L * at)) & tooLarge) == 0; at += 4) {
            long pairs = (chars | chars >>> 8) & 0x0000_FFFF_0000_FFFFL;
            Memory.putInt(to + at, (int) (pairs | pairs >>> 16));
        }
        for (char next; at < count && (next = Memory.getChar(from + 2L * at)) <= max; at++) {
            Memory.putByte(to + at, (byte) next);
        }
        return at;
    }

    /** Copies unsigned bytes as chars. */
    static void widen(long from, long to, int count) {
        int at = 0;
        for (; at <= count - 4; at += 4) {
            long bytes = Integer.toUnsignedLong(Memory.getInt(from + at));
            long pairs = (bytes | bytes << 16) & 0x0000_FFFF_0000_FFFFL;
            Memory.putLong(to + 2L * at, (pairs | pairs << 8) & 0x00FF_00FF_00FF_00FFL);
        }
        for (; at < count; at++) {
            Memory.putChar(to + 2L * at, (char) (Memory.getByte(from + at) & 0xFF));
        }
    }

    private static int firstByteIn(long bits) {
        return Long.numberOfTrailingZeros(bits) / Byte.SIZE;
    }
}
