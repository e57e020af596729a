package vm.natives.intrinsics;

import vm.api.natives.Intrinsic;
import vm.natives.binding.Intrinsify;
import vm.natives.binding.NativesOf;

/** The host's own functions, so that results are those of stock {@code java} to the last bit. */
@NativesOf("java.lang.Math")
final class MathIntrinsics {
    @Intrinsify
    static double sqrt(double x) {
        return Math.sqrt(x);
    }

    @Intrinsify
    static double cbrt(double x) {
        return Math.cbrt(x);
    }

    @Intrinsify
    static double sin(double x) {
        return Math.sin(x);
    }

    @Intrinsify
    static double cos(double x) {
        return Math.cos(x);
    }

    @Intrinsify
    static double tan(double x) {
        return Math.tan(x);
    }

    @Intrinsify
    static double tanh(double x) {
        return Math.tanh(x);
    }

    @Intrinsify
    static double exp(double x) {
        return Math.exp(x);
    }

    @Intrinsify
    static double log(double x) {
        return Math.log(x);
    }

    @Intrinsify
    static double log10(double x) {
        return Math.log10(x);
    }

    @Intrinsify
    static double floor(double x) {
        return Math.floor(x);
    }

    @Intrinsify
    static double ceil(double x) {
        return Math.ceil(x);
    }

    @Intrinsify
    static double rint(double x) {
        return Math.rint(x);
    }

    @Intrinsify
    static double abs(double x) {
        return Math.abs(x);
    }

    @Intrinsify
    static double pow(double x, double y) {
        return Math.pow(x, y);
    }

    @Intrinsify
    static double min(double x, double y) {
        return Math.min(x, y);
    }

    @Intrinsify
    static double max(double x, double y) {
        return Math.max(x, y);
    }

    @Intrinsify
    static double fma(double x, double y, double z) {
        return Math.fma(x, y, z);
    }

    @Intrinsify
    static long round(double x) {
        return Math.round(x);
    }

    @Intrinsify
    static float abs(float x) {
        return Math.abs(x);
    }

    @Intrinsify
    static float min(float x, float y) {
        return Math.min(x, y);
    }

    @Intrinsify
    static float max(float x, float y) {
        return Math.max(x, y);
    }

    @Intrinsify
    static float fma(float x, float y, float z) {
        return Math.fma(x, y, z);
    }

    @Intrinsify
    static int round(float x) {
        return Math.round(x);
    }

    @Intrinsify
    static int abs(int x) {
        return Math.abs(x);
    }

    @Intrinsify
    static int min(int x, int y) {
        return Math.min(x, y);
    }

    @Intrinsify
    static int max(int x, int y) {
        return Math.max(x, y);
    }

    @Intrinsify
    static long abs(long x) {
        return Math.abs(x);
    }

    @Intrinsify
    static long min(long x, long y) {
        return Math.min(x, y);
    }

    @Intrinsify
    static long max(long x, long y) {
        return Math.max(x, y);
    }

    @Intrinsify
    static long multiplyHigh(long x, long y) {
        return Math.multiplyHigh(x, y);
    }

    @Intrinsify
    static long unsignedMultiplyHigh(long x, long y) {
        return Math.unsignedMultiplyHigh(x, y);
    }

    @Intrinsify(declines = true)
    static long addExact(int x, int y) {
        return ifInt((long) x + y);
    }

    @Intrinsify(declines = true)
    static long subtractExact(int x, int y) {
        return ifInt((long) x - y);
    }

    @Intrinsify(declines = true)
    static long multiplyExact(int x, int y) {
        return ifInt((long) x * y);
    }

    private static long ifInt(long result) {
        return result == (int) result ? result : Intrinsic.DECLINED;
    }
}
