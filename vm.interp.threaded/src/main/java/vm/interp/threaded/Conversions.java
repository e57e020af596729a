package vm.interp.threaded;

import vm.bytecode.Operations;

/** Handlers for negations, conversions and three-way comparisons. */
final class Conversions {
    private Conversions() {}

    @Handler
    static int ineg(@In("ST") int a) {
        return -a;
    }

    @Handler
    static long lneg(@In("ST") long a) {
        return -a;
    }

    @Handler
    static float fneg(@In("ST") float a) {
        return -a;
    }

    @Handler
    static double dneg(@In("ST") double a) {
        return -a;
    }

    @Handler
    static long i2l(@In("ST") int a) {
        return a;
    }

    @Handler
    static float i2f(@In("ST") int a) {
        return (float) a;
    }

    @Handler
    static double i2d(@In("ST") int a) {
        return a;
    }

    @Handler
    static int l2i(@In("ST") long a) {
        return (int) a;
    }

    @Handler
    static float l2f(@In("ST") long a) {
        return (float) a;
    }

    @Handler
    static double l2d(@In("ST") long a) {
        return (double) a;
    }

    @Handler
    static int f2i(@In("ST") float a) {
        return (int) a;
    }

    @Handler
    static long f2l(@In("ST") float a) {
        return (long) a;
    }

    @Handler
    static double f2d(@In("ST") float a) {
        return a;
    }

    @Handler
    static int d2i(@In("ST") double a) {
        return (int) a;
    }

    @Handler
    static long d2l(@In("ST") double a) {
        return (long) a;
    }

    @Handler
    static float d2f(@In("ST") double a) {
        return (float) a;
    }

    @Handler
    static int i2b(@In("ST") int a) {
        return (byte) a;
    }

    @Handler
    static int i2c(@In("ST") int a) {
        return (char) a;
    }

    @Handler
    static int i2s(@In("ST") int a) {
        return (short) a;
    }

    @Handler
    static int lcmp(@In("T") long a, @In("T") long b) {
        return Operations.lcmp(a, b);
    }

    @Handler
    static int fcmpl(@In("ST") float a, @In("SCT") float b) {
        return Operations.fcmpl(a, b);
    }

    @Handler
    static int fcmpg(@In("ST") float a, @In("SCT") float b) {
        return Operations.fcmpg(a, b);
    }

    @Handler
    static int dcmpl(@In("ST") double a, @In("SCT") double b) {
        return Operations.dcmpl(a, b);
    }

    @Handler
    static int dcmpg(@In("ST") double a, @In("SCT") double b) {
        return Operations.dcmpg(a, b);
    }
}
