package vm.interp.threaded;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import vm.api.engine.FrameLayout;
import vm.api.engine.FrameLayouts;
import vm.api.engine.Frames;
import vm.api.gc.ReferenceUpdater;
import vm.api.model.GuestMethod;
import vm.api.model.Kind;
import vm.bytecode.FrameStates;
import vm.bytecode.NeutralLayout;

/**
 * The layout of one method's frames, whose positions index its {@link Site}s. A frame is a neutral one with a few more
 * slots; between the ends of a block, the slots above the locals serve as temporaries in no fixed order.
 */
final class SiteTable implements FrameLayout {
    /** Temporaries for inlined methods. */
    static final int SPARE_SLOTS = 3;

    /** A call takes a little over 1 KB of host stack while the host is profiling its handlers; this allows for 2. */
    private static final int MIN_FRAME_SLOTS = 2048 / Frames.HOST_STACK_RATIO / Frames.SLOT;

    private final GuestMethod method;
    private final NeutralLayout neutral;
    private final int id;
    private volatile Site[] sites = new Site[4];
    private int count;

    SiteTable(FrameLayouts layouts, GuestMethod method) {
        this.method = method;
        int neutralSlots = method.body().maxLocals() + method.body().maxStack() + 1;
        this.neutral = new NeutralLayout(method, Math.max(SPARE_SLOTS, MIN_FRAME_SLOTS - neutralSlots));
        this.id = layouts.register(method.owner(), this);
    }

    synchronized Site add(ThreadedCode code, GuestMethod inner, int bci, @Nullable Site caller, int[] references) {
        if (count == sites.length) {
            sites = Arrays.copyOf(sites, 2 * count);
        }
        Site site = new Site(code, inner, bci, caller, references, Frames.site(id, count));
        sites[count++] = site;
        return site;
    }

    Site get(int position) {
        return sites[position];
    }

    int frameSize() {
        return neutral.size();
    }

    @Override
    public int size(int position) {
        return neutral.size();
    }

    @Override
    public void updateReferences(long fp, int position, ReferenceUpdater updater) {
        Site site = get(position);
        int bci = site.outerBci();
        neutral.updateReferences(fp, bci == Site.ENTRY ? NeutralLayout.ENTRY : NeutralLayout.position(bci, 0), updater);
        for (int slot : site.references) {
            if (!isLiveLocal(bci, slot)) {
                Frames.updateReference(fp + (long) slot * Frames.SLOT, updater);
            }
        }
    }

    private boolean isLiveLocal(int bci, int slot) {
        return slot < method.body().maxLocals() && FrameStates.of(method).liveKind(bci, slot) == Kind.REFERENCE;
    }

    @Override
    public int depth(int position) {
        int depth = 0;
        for (Site site = get(position); site != null; site = site.caller) {
            depth++;
        }
        return depth;
    }

    @Override
    public GuestMethod method(int position, int level) {
        return at(position, level).method;
    }

    @Override
    public int bci(int position, int level) {
        return Math.max(at(position, level).bci, 0);
    }

    private Site at(int position, int level) {
        Site site = get(position);
        for (int i = 0; i < level; i++) {
            site = Objects.requireNonNull(site.caller);
        }
        return site;
    }
}
