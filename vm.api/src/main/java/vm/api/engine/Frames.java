package vm.api.engine;

import vm.api.gc.ReferenceUpdater;
import vm.api.memory.Memory;

/**
 * The guest stack. It is off-heap and grows upwards; a frame is a run of 8-byte slots whose last one is its <em>site</em>.
 *
 * <pre>
 * ... | caller's slots | site | callee's arguments and other slots | site | ...
 *                             ^ callee's fp                               ^ callee's end
 * </pre>
 *
 * A site works like a return address: it names a {@link FrameLayout} and a position in it, which give the frame's size,
 * its methods and its references. So a stack is walked from its top with no links, and a call costs one store.
 *
 * <p>A frame must be at least 1/{@value #HOST_STACK_RATIO} as large as the host stack that running it takes, so that the
 * guest's stack always overflows first.
 */
public final class Frames {
    public static final int SLOT = 8;
    public static final int HOST_STACK_RATIO = 32;

    private Frames() {}

    public static long site(int layoutId, int position) {
        return (long) layoutId << 32 | Integer.toUnsignedLong(position);
    }

    /** Records where the frame that ends at {@code end} stands. A call needs no more. */
    public static void mark(long end, long site) {
        Memory.putLong(end - SLOT, site);
    }

    public static long get(long fp, int slot) {
        return Memory.getLong(fp + (long) slot * SLOT);
    }

    public static int getInt(long fp, int slot) {
        return Memory.getInt(fp + (long) slot * SLOT);
    }

    /** Writes a whole slot, since a wide read just after a narrow write stalls the processor. */
    public static void set(long fp, int slot, long value) {
        Memory.putLong(fp + (long) slot * SLOT, value);
    }

    /** Shows the reference in the low half of a slot, or in a 4-byte spill slot, to the collector. */
    public static void updateReference(long address, ReferenceUpdater updater) {
        int ref = Memory.getInt(address);
        if (ref != 0) {
            Memory.putInt(address, updater.update(ref));
        }
    }
}
