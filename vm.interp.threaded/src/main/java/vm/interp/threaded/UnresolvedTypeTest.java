package vm.interp.threaded;

import vm.api.engine.Frames;
import vm.api.runtime.GuestThread;

/** Lets null pass a type test whose class is unresolved, since only an object may cause that to be resolved. */
final class UnresolvedTypeTest extends Node {
    private final int slot;
    private final Resolution resolution;

    /** Its successor is the next instruction: null, in the slot, is also the 0 that {@code instanceof} gives. */
    UnresolvedTypeTest(int slot, Resolution resolution) {
        this.slot = slot;
        this.resolution = resolution;
    }

    @Override
    Node run(GuestThread thread, long fp) {
        return Frames.getInt(fp, slot) == 0 ? next : resolution;
    }
}
