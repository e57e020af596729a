package vm.natives.intrinsics;

import vm.natives.binding.Intrinsify;
import vm.natives.binding.NativesOf;

/** The host runs the same algorithms, and has compiled them sooner. {@code Math} passes some calls on to these. */
@NativesOf("java.lang.StrictMath")
final class StrictMathIntrinsics {
    @Intrinsify
    static double sqrt(double x) {
        return StrictMath.sqrt(x);
    }

    @Intrinsify
    static double sin(double x) {
        return StrictMath.sin(x);
    }

    @Intrinsify
    static double cos(double x) {
        return StrictMath.cos(x);
    }

    @Intrinsify
    static double tan(double x) {
        return StrictMath.tan(x);
    }

    @Intrinsify
    static double asin(double x) {
        return StrictMath.asin(x);
    }

    @Intrinsify
    static double acos(double x) {
        return StrictMath.acos(x);
    }

    @Intrinsify
    static double atan(double x) {
        return StrictMath.atan(x);
    }

    @Intrinsify
    static double exp(double x) {
        return StrictMath.exp(x);
    }

    @Intrinsify
    static double log(double x) {
        return StrictMath.log(x);
    }

    @Intrinsify
    static double log1p(double x) {
        return StrictMath.log1p(x);
    }

    @Intrinsify
    static double expm1(double x) {
        return StrictMath.expm1(x);
    }

    @Intrinsify
    static double atan2(double x, double y) {
        return StrictMath.atan2(x, y);
    }

    @Intrinsify
    static double pow(double x, double y) {
        return StrictMath.pow(x, y);
    }

    @Intrinsify
    static double hypot(double x, double y) {
        return StrictMath.hypot(x, y);
    }
}
