package vm.natives.intrinsics;

import vm.api.memory.Memory;
import vm.natives.binding.Intrinsify;
import vm.natives.binding.NativesOf;
import vm.natives.unsafe.UnsafeAccess;

/** The library checks every range before it comes here. */
@NativesOf("jdk.internal.util.ArraysSupport")
final class ArraysSupportIntrinsics {
    private static final int SQUARED = 31 * 31;
    private static final int CUBED = 31 * SQUARED;
    private static final int FOURTH = 31 * CUBED;

    /** The index of the first difference, or else the complement of the number of elements left unchecked. */
    @Intrinsify
    static int vectorizedMismatch(int first, long firstOffset, int second, long secondOffset, int length, int shift) {
        long offset = Scans.mismatch(
                UnsafeAccess.address(first, firstOffset),
                UnsafeAccess.address(second, secondOffset),
                (long) length << shift);
        return offset < 0 ? ~0 : (int) (offset >> shift);
    }

    @Intrinsify("hashCodeOfUnsigned")
    static int hashUnsignedBytes(int array, int from, int count, int initial) {
        return hashBytes(Scans.at(array, from, 0), count, initial, 0xFF);
    }

    @Intrinsify("hashCode([B")
    static int hashSignedBytes(int array, int from, int count, int initial) {
        return hashBytes(Scans.at(array, from, 0), count, initial, -1);
    }

    /** Takes four elements a step, which shortens the chain of multiplications that each depend on the last. */
    private static int hashBytes(long start, int count, int initial, int mask) {
        int hash = initial;
        int at = 0;
        for (; at <= count - 4; at += 4) {
            int four = Memory.getInt(start + at);
            hash = FOURTH * hash
                    + (CUBED * ((byte) four & mask)
                            + SQUARED * ((byte) (four >> 8) & mask)
                            + 31 * ((byte) (four >> 16) & mask)
                            + (four >> 24 & mask));
        }
        for (; at < count; at++) {
            hash = 31 * hash + (Memory.getByte(start + at) & mask);
        }
        return hash;
    }

    @Intrinsify({"hashCode([C", "hashCodeOfUTF16"})
    static int hashChars(int array, int from, int count, int initial) {
        int hash = initial;
        for (int i = 0; i < count; i++) {
            hash = 31 * hash + Memory.getChar(Scans.at(array, from + i, 1));
        }
        return hash;
    }

    @Intrinsify("hashCode([I")
    static int hashInts(int array, int from, int count, int initial) {
        int hash = initial;
        for (int i = 0; i < count; i++) {
            hash = 31 * hash + Memory.getInt(Scans.at(array, from + i, 2));
        }
        return hash;
    }
}
