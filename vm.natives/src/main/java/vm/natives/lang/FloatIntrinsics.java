package vm.natives.lang;

import vm.natives.binding.Intrinsify;
import vm.natives.binding.NativesOf;

@NativesOf("java.lang.Float")
final class FloatIntrinsics {
    @Intrinsify
    static int floatToRawIntBits(float value) {
        return Float.floatToRawIntBits(value);
    }

    @Intrinsify
    static int floatToIntBits(float value) {
        return Float.floatToIntBits(value);
    }

    @Intrinsify
    static float intBitsToFloat(int bits) {
        return Float.intBitsToFloat(bits);
    }
}
