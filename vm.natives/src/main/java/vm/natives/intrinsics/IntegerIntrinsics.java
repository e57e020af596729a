package vm.natives.intrinsics;

import vm.natives.binding.Intrinsify;
import vm.natives.binding.NativesOf;

/** Bit operations for which processors have an instruction. */
@NativesOf("java.lang.Integer")
final class IntegerIntrinsics {
    @Intrinsify
    static int bitCount(int x) {
        return Integer.bitCount(x);
    }

    @Intrinsify
    static int numberOfLeadingZeros(int x) {
        return Integer.numberOfLeadingZeros(x);
    }

    @Intrinsify
    static int numberOfTrailingZeros(int x) {
        return Integer.numberOfTrailingZeros(x);
    }

    @Intrinsify
    static int reverse(int x) {
        return Integer.reverse(x);
    }

    @Intrinsify
    static int reverseBytes(int x) {
        return Integer.reverseBytes(x);
    }

    @Intrinsify
    static int rotateLeft(int x, int y) {
        return Integer.rotateLeft(x, y);
    }

    @Intrinsify
    static int rotateRight(int x, int y) {
        return Integer.rotateRight(x, y);
    }

    @Intrinsify
    static int compress(int x, int y) {
        return Integer.compress(x, y);
    }

    @Intrinsify
    static int expand(int x, int y) {
        return Integer.expand(x, y);
    }
}
