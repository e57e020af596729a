package vm.interp.threaded;

import java.lang.invoke.VarHandle;
import vm.api.runtime.GuestThread;

/**
 * Ends a block before an instruction that needs resolving, or a class initialised. Once that is done for good, and the
 * block has proved to be in use, it is translated again without this cut.
 */
final class Resolution extends Node {
    private static final int PASSES_BEFORE_MENDING = 40;

    private final Block origin;
    private final Site site;
    private final boolean[] references;
    private boolean continued;
    private volatile boolean settled;
    private int passes;

    Resolution(Block origin, Site site, boolean[] references) {
        this.origin = origin;
        this.site = site;
        this.references = references;
    }

    @Override
    Node run(GuestThread thread, long fp) {
        if (!settled) {
            continueWith(Linkage.resolve(site.publish(thread, fp), site.method, site.bci));
            settled = Linkage.peek(site.method, site.bci) != null;
        } else if (++passes == PASSES_BEFORE_MENDING) {
            origin.discard();
        }
        return next;
    }

    private void continueWith(Object linked) {
        synchronized (site.code.blocks) {
            if (!continued) {
                continued = true;
                Block rest = new Block(site.code, site.bci, references, linked, null);
                VarHandle.storeStoreFence();
                rest.follow(this, 0);
            }
        }
    }
}
