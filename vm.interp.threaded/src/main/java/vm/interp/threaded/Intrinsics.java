package vm.interp.threaded;

import vm.api.natives.Intrinsic;
import vm.api.runtime.GuestThread;

/** Handlers for short intrinsics that never decline, and so can be part of a tree. */
final class Intrinsics {
    static final int MAX_SLOTS = 2;

    private Intrinsics() {}

    @Handler
    static long none(GuestThread thread, Intrinsic intrinsic) {
        return intrinsic.call(thread);
    }

    @Handler
    static long receiver(GuestThread thread, long fp, Intrinsic intrinsic, @In("ST") int receiver, Site site) {
        Node.address(thread, fp, receiver, site);
        return intrinsic.call(thread, receiver);
    }

    @Handler
    static long one(GuestThread thread, Intrinsic intrinsic, @In("AT") long a) {
        return intrinsic.call(thread, a);
    }

    @Handler
    static long two(GuestThread thread, Intrinsic intrinsic, @In("AT") long a, @In("AT") long b) {
        return intrinsic.call(thread, a, b);
    }
}
