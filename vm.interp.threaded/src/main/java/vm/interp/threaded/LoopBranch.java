package vm.interp.threaded;

import org.jspecify.annotations.Nullable;
import vm.api.engine.Frames;
import vm.api.engine.MethodProfile;
import vm.api.memory.Memory;
import vm.api.runtime.GuestThread;

/** All of a loop's overhead in one node: its counter's step, the backward jump and the test at its head. */
abstract class LoopBranch extends Branch {
    private final BackEdge backEdge;
    private final int counter;
    private final int step;
    private final int frameSize;
    private final @Nullable MethodProfile profile;

    LoopBranch(BackEdge backEdge) {
        this.backEdge = backEdge;
        this.counter = backEdge.counter * Frames.SLOT;
        this.step = backEdge.step;
        this.frameSize = backEdge.site.code.frameSize;
        this.profile = backEdge.site.code.profile;
    }

    /** Leaves to the plain back edge whenever that has real work to do. */
    final @Nullable Node detour(GuestThread thread, long fp) {
        if (fp + frameSize > thread.limit) {
            return backEdge;
        }
        MethodProfile counts = profile;
        if (counts != null) {
            if (counts.backEdges + 1 >= counts.nextBackEdges) {
                return backEdge;
            }
            counts.backEdges++;
        }
        Memory.putLong(fp + counter, Memory.getLong(fp + counter) + step);
        return null;
    }

    @Handler
    final Node loopEqual(@In("SFT") int a, @In("SCT") int b) {
        return choose(a == b);
    }

    @Handler
    final Node loopLess(@In("ST") int a, @In("SCFT") int b) {
        return choose(a < b);
    }

    @Handler
    final Node loopGreater(@In("ST") int a, @In("SCFT") int b) {
        return choose(a > b);
    }
}
