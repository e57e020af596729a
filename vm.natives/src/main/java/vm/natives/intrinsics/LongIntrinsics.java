package vm.natives.intrinsics;

import vm.natives.binding.Intrinsify;
import vm.natives.binding.NativesOf;

/** Bit operations for which processors have an instruction. */
@NativesOf("java.lang.Long")
final class LongIntrinsics {
    @Intrinsify
    static int bitCount(long x) {
        return Long.bitCount(x);
    }

    @Intrinsify
    static int numberOfLeadingZeros(long x) {
        return Long.numberOfLeadingZeros(x);
    }

    @Intrinsify
    static int numberOfTrailingZeros(long x) {
        return Long.numberOfTrailingZeros(x);
    }

    @Intrinsify
    static long reverse(long x) {
        return Long.reverse(x);
    }

    @Intrinsify
    static long reverseBytes(long x) {
        return Long.reverseBytes(x);
    }

    @Intrinsify
    static long rotateLeft(long x, int y) {
        return Long.rotateLeft(x, y);
    }

    @Intrinsify
    static long rotateRight(long x, int y) {
        return Long.rotateRight(x, y);
    }

    @Intrinsify
    static long compress(long x, long y) {
        return Long.compress(x, y);
    }

    @Intrinsify
    static long expand(long x, long y) {
        return Long.expand(x, y);
    }
}
