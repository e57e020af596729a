package vm.kernel.threads;

import vm.api.engine.FrameLayout;
import vm.api.engine.Frames;
import vm.api.gc.ReferenceUpdater;
import vm.api.memory.Memory;
import vm.api.model.GuestMethod;
import vm.api.runtime.StackCursor;

/** The one stack walker, for collectors and stack traces alike. */
final class StackWalk implements StackCursor {
    private final LayoutTable layouts;
    private FrameLayout layout;
    private long fp;
    private int position;
    private int level;
    private int depth;

    StackWalk(LayoutTable layouts, long top) {
        this.layouts = layouts;
        this.layout = layouts.get(LayoutTable.GAP);
        this.fp = top;
    }

    @Override
    public boolean next() {
        level++;
        while (level >= depth) {
            if (!nextFrame()) {
                return false;
            }
            level = 0;
            depth = layout.depth(position);
        }
        return true;
    }

    @Override
    public GuestMethod method() {
        return layout.method(position, level);
    }

    @Override
    public int bci() {
        return layout.bci(position, level);
    }

    void updateAllReferences(ReferenceUpdater updater) {
        while (nextFrame()) {
            layout.updateReferences(fp, position, updater);
        }
    }

    private boolean nextFrame() {
        long site = Memory.getLong(fp - Frames.SLOT);
        if (site == 0) {
            return false;
        }
        layout = layouts.get((int) (site >>> 32));
        position = (int) site;
        fp -= layout.size(position);
        return true;
    }
}
