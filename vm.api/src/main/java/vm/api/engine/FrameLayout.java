package vm.api.engine;

import vm.api.gc.ReferenceUpdater;
import vm.api.model.GuestMethod;

/**
 * Describes the frames of one piece of code to the stack walker. A <em>position</em> means whatever that code likes. The
 * methods are called on any thread, often during a collection, and never reach a safepoint.
 */
public interface FrameLayout {
    /** The bytecode index of a native method's frame. */
    int NATIVE_BCI = -1;

    /** The frame's size in bytes, site included. */
    int size(int position);

    /** Shows each live reference in the frame, once, to the collector. */
    void updateReferences(long fp, int position, ReferenceUpdater updater);

    /** How many methods the frame stands for: more than 1 where calls were inlined, and 0 for the VM's own frames. */
    default int depth(int position) {
        return 1;
    }

    /** One of those methods; level 0 is the innermost. */
    GuestMethod method(int position, int level);

    int bci(int position, int level);
}
