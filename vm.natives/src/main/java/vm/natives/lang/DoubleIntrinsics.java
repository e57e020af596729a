package vm.natives.lang;

import vm.natives.binding.Intrinsify;
import vm.natives.binding.NativesOf;

@NativesOf("java.lang.Double")
final class DoubleIntrinsics {
    @Intrinsify
    static long doubleToRawLongBits(double value) {
        return Double.doubleToRawLongBits(value);
    }

    @Intrinsify
    static long doubleToLongBits(double value) {
        return Double.doubleToLongBits(value);
    }

    @Intrinsify
    static double longBitsToDouble(long bits) {
        return Double.longBitsToDouble(bits);
    }
}
