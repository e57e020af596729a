package vm.jit.runtime;

import java.util.ArrayList;
import java.util.List;
import vm.api.engine.FrameLayout;
import vm.api.engine.Frames;
import vm.api.gc.ReferenceUpdater;
import vm.api.model.GuestMethod;
import vm.jit.ir.Position;

/**
 * Describes the frames of one compilation. A compiled frame has a slot for each host local, and holds a reference there
 * as its offset in the address space. Positions from 0 up are its safepoints. Negative ones are the neutral frames that
 * wait, after an exit, for the methods that had been inlined into them.
 */
public final class CompiledLayout implements FrameLayout {
    public static final int REFERENCE_SHIFT = 3;

    private final List<Position> positions = new ArrayList<>();
    private final List<int[]> referenceSlots = new ArrayList<>();
    private final List<ExitFrame> waitingFrames = new ArrayList<>();
    private final int size;

    public CompiledLayout(int size) {
        this.size = size;
    }

    /** Returns the new position. All are added before the code runs. */
    public int addSafepoint(Position position, int[] slots) {
        positions.add(position);
        referenceSlots.add(slots);
        return positions.size() - 1;
    }

    public int addWaitingFrame(ExitFrame frame) {
        waitingFrames.add(frame);
        return -waitingFrames.size();
    }

    @Override
    public int size(int position) {
        return position >= 0 ? size : waitingFrames.get(~position).endOffset();
    }

    @Override
    public void updateReferences(long fp, int position, ReferenceUpdater updater) {
        if (position < 0) {
            waitingFrames.get(~position).updateReferences(fp, updater);
            return;
        }
        for (int slot : referenceSlots.get(position)) {
            int ref = referenceIn(fp, slot);
            if (ref != 0) {
                Frames.set(fp, slot, Integer.toUnsignedLong(updater.update(ref)) << REFERENCE_SHIFT);
            }
        }
    }

    static int referenceIn(long fp, int slot) {
        return (int) (Frames.get(fp, slot) >>> REFERENCE_SHIFT);
    }

    @Override
    public int depth(int position) {
        return positionAt(position).depth();
    }

    @Override
    public GuestMethod method(int position, int level) {
        return positionAt(position).outward(level).method();
    }

    @Override
    public int bci(int position, int level) {
        return positionAt(position).outward(level).bci();
    }

    private Position positionAt(int position) {
        return position >= 0 ? positions.get(position) : waitingFrames.get(~position).position;
    }
}
