package vm.interp.threaded;

import vm.api.runtime.Faults;
import vm.api.runtime.GuestThread;

/** Handlers for binary operators. The commonest get the most forms. */
final class Arithmetic {
    private Arithmetic() {}

    @Handler
    static int iadd(@In("SFT") int a, @In("SCFT") int b) {
        return a + b;
    }

    @Handler
    static int isub(@In("SFT") int a, @In("SCFT") int b) {
        return a - b;
    }

    @Handler
    static int imul(@In("SCT") int a, @In("SCT") int b) {
        return a * b;
    }

    @Handler
    static int idiv(GuestThread thread, long fp, @In("ST") int a, @In("SCT") int b, Site site) {
        checkDivisor(thread, fp, b, site);
        return a / b;
    }

    @Handler
    static int irem(GuestThread thread, long fp, @In("ST") int a, @In("SCT") int b, Site site) {
        checkDivisor(thread, fp, b, site);
        return a % b;
    }

    @Handler
    static int iand(@In("SFT") int a, @In("SCFT") int b) {
        return a & b;
    }

    @Handler
    static int ior(@In("ST") int a, @In("SCT") int b) {
        return a | b;
    }

    @Handler
    static int ixor(@In("ST") int a, @In("SCT") int b) {
        return a ^ b;
    }

    @Handler
    static int ishl(@In("ST") int a, @In("SCT") int b) {
        return a << b;
    }

    @Handler
    static int ishr(@In("ST") int a, @In("SCT") int b) {
        return a >> b;
    }

    @Handler
    static int iushr(@In("ST") int a, @In("SCT") int b) {
        return a >>> b;
    }

    @Handler
    static long ladd(@In("ST") long a, @In("SCT") long b) {
        return a + b;
    }

    @Handler
    static long lsub(@In("ST") long a, @In("SCT") long b) {
        return a - b;
    }

    @Handler
    static long lmul(@In("ST") long a, @In("SCT") long b) {
        return a * b;
    }

    @Handler
    static long ldiv(GuestThread thread, long fp, @In("ST") long a, @In("SCT") long b, Site site) {
        checkDivisor(thread, fp, b, site);
        return a / b;
    }

    @Handler
    static long lrem(GuestThread thread, long fp, @In("ST") long a, @In("SCT") long b, Site site) {
        checkDivisor(thread, fp, b, site);
        return a % b;
    }

    @Handler
    static long land(@In("ST") long a, @In("SCT") long b) {
        return a & b;
    }

    @Handler
    static long lor(@In("ST") long a, @In("SCT") long b) {
        return a | b;
    }

    @Handler
    static long lxor(@In("ST") long a, @In("SCT") long b) {
        return a ^ b;
    }

    @Handler
    static long lshl(@In("ST") long a, @In("SCT") int b) {
        return a << b;
    }

    @Handler
    static long lshr(@In("ST") long a, @In("SCT") int b) {
        return a >> b;
    }

    @Handler
    static long lushr(@In("ST") long a, @In("SCT") int b) {
        return a >>> b;
    }

    @Handler
    static float fadd(@In("ST") float a, @In("SCT") float b) {
        return a + b;
    }

    @Handler
    static float fsub(@In("ST") float a, @In("SCT") float b) {
        return a - b;
    }

    @Handler
    static float fmul(@In("ST") float a, @In("SCT") float b) {
        return a * b;
    }

    @Handler
    static float fdiv(@In("ST") float a, @In("SCT") float b) {
        return a / b;
    }

    @Handler
    static float frem(@In("T") float a, @In("T") float b) {
        return a % b;
    }

    @Handler
    static double dadd(@In("SFT") double a, @In("SCFT") double b) {
        return a + b;
    }

    @Handler
    static double dsub(@In("SFT") double a, @In("SCFT") double b) {
        return a - b;
    }

    @Handler
    static double dmul(@In("SFT") double a, @In("SCFT") double b) {
        return a * b;
    }

    @Handler
    static double ddiv(@In("SCT") double a, @In("SCT") double b) {
        return a / b;
    }

    @Handler
    static double drem(@In("T") double a, @In("T") double b) {
        return a % b;
    }

    private static void checkDivisor(GuestThread thread, long fp, long divisor, Site site) {
        if (divisor == 0) {
            throw Faults.divisionByZero(site.publish(thread, fp));
        }
    }
}
