package vm.jit.runtime;

import org.jspecify.annotations.Nullable;
import vm.api.engine.Frames;
import vm.api.gc.ReferenceUpdater;
import vm.api.model.Kind;
import vm.jit.ir.Position;

/** One of the neutral frames that an exit lays out, one above the other, where the compiled frame was. */
public final class ExitFrame {
    final Position position;
    final @Nullable Source[] sources;
    final @Nullable ExitFrame outer;

    /** In bytes from the compiled frame's start. */
    final int offset;

    /** The position of the frames below this one while it runs. */
    final int positionBelow;

    public ExitFrame(Position position, @Nullable Source[] sources, @Nullable ExitFrame outer, CompiledLayout layout) {
        this.position = position;
        this.sources = sources;
        this.outer = outer;
        this.offset = outer == null ? 0 : outer.endOffset();
        this.positionBelow = outer == null ? 0 : layout.addWaitingFrame(outer);
    }

    /** Where it ends while it waits: after its values and a site. */
    int endOffset() {
        return offset + (sources.length + 1) * Frames.SLOT;
    }

    /** Covers the frames below it too. */
    void updateReferences(long fp, ReferenceUpdater updater) {
        for (int slot = 0; slot < sources.length; slot++) {
            Source source = sources[slot];
            if (source != null && source.kind() == Kind.REFERENCE) {
                Frames.updateReference(fp + offset + (long) slot * Frames.SLOT, updater);
            }
        }
        if (outer != null) {
            outer.updateReferences(fp, updater);
        }
    }
}
