package vm.interp.threaded;

import vm.api.engine.Code;
import vm.api.engine.Frames;
import vm.api.engine.MethodProfile;
import vm.api.runtime.GuestThread;

/** A backward jump, with the {@code iinc} before it. It polls for a safepoint, and lets compiled code take a hot loop. */
final class BackEdge extends Node {
    /** At the loop's header. */
    final Site site;

    /** The slot of an int that is first advanced by {@link #step}. */
    final int counter;

    final int step;

    BackEdge(Site site, int counter, int step) {
        this.site = site;
        this.counter = counter;
        this.step = step;
    }

    @Override
    Node run(GuestThread thread, long fp) {
        Frames.set(fp, counter, Frames.get(fp, counter) + step);
        ThreadedCode code = site.code;
        if (fp + code.frameSize > thread.limit) {
            site.publish(thread, fp).safepoint();
        }
        MethodProfile profile = code.profile;
        return profile != null && ++profile.backEdges >= profile.nextBackEdges ? offerLoop(thread, fp) : next;
    }

    private Node offerLoop(GuestThread thread, long fp) {
        Code compiled =
                site.code.vm.compiler().orElseThrow().loopIsHot(site.publish(thread, fp), site.method, site.bci);
        if (compiled == null) {
            return next;
        }
        Frames.set(fp, 0, compiled.invoke(thread, fp));
        return Exit.FIRST_SLOT;
    }
}
