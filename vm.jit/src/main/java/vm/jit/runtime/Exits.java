package vm.jit.runtime;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import vm.api.engine.Frames;
import vm.api.runtime.GuestThread;
import vm.api.runtime.Handle;
import vm.api.runtime.HandleScope;
import vm.bytecode.Instructions;
import vm.jit.ir.Trap;

/** The ways out of one piece of compiled code into the interpreter. */
public final class Exits {
    /** Hears of each lost bet. It may reach no safepoint. */
    @FunctionalInterface
    public interface Listener {
        void trapped(Trap trap);
    }

    /** @param position a safepoint at which every reference that the frames need is in the compiled frame */
    private record Point(ExitFrame innermost, @Nullable Trap trap, int position) {}

    private final List<Point> points = new ArrayList<>();
    private final Resumption resumption;
    private final Listener listener;
    private final CompiledLayout layout;
    private final int layoutId;

    public Exits(Resumption resumption, Listener listener, CompiledLayout layout, int layoutId) {
        this.resumption = resumption;
        this.listener = listener;
        this.layout = layout;
        this.layoutId = layoutId;
    }

    /**
     * Returns the new exit's number.
     *
     * @param position where the compiled frame stands while the exit allocates, or -1 if it never does
     */
    public int add(ExitFrame innermost, @Nullable Trap trap, int position) {
        points.add(new Point(innermost, trap, position));
        return points.size() - 1;
    }

    /** Finishes the method in the interpreter. Compiled code has put the values that this needs in its frame. */
    public static long leave(int exit, Exits exits, GuestThread thread, long fp) {
        Point point = exits.points.get(exit);
        if (point.trap != null) {
            exits.listener.trapped(point.trap);
        }
        exits.layOut(thread, fp, point);
        return exits.resume(thread, fp, point.innermost);
    }

    private void layOut(GuestThread thread, long fp, Point point) {
        try (HandleScope _ = thread.scope()) {
            Map<Integer, Handle> made = Map.of();
            if (point.position >= 0) {
                thread.publish(fp + layout.size(point.position), Frames.site(layoutId, point.position));
                made = VirtualObjects.make(thread, fp, point.innermost);
            }
            // The frames overlap the compiled one, so all is read before anything is written.
            long[] slots = new long[point.innermost.endOffset() / Frames.SLOT];
            for (ExitFrame frame = point.innermost; frame != null; frame = frame.outer) {
                for (int i = 0; i < frame.sources.length; i++) {
                    Source source = frame.sources[i];
                    slots[frame.offset / Frames.SLOT + i] = source == null ? 0 : source.read(fp, made);
                }
            }
            for (int slot = 0; slot < slots.length; slot++) {
                Frames.set(fp, slot, slots[slot]);
            }
        }
    }

    private long resume(GuestThread thread, long fp, ExitFrame innermost) {
        ExitFrame frame = innermost;
        int bci = frame.position.bci();
        for (ExitFrame outer; (outer = frame.outer) != null; frame = outer) {
            Frames.mark(fp + frame.offset, Frames.site(layoutId, frame.positionBelow));
            long result = resumption.run(thread, fp + frame.offset, frame.position.method(), bci);
            bci = outer.position.bci();
            if (thread.exception == 0) {
                Frames.set(fp + outer.offset, outer.sources.length, result);
                bci = Instructions.next(outer.position.method().body().code(), bci);
            }
        }
        return resumption.run(thread, fp, frame.position.method(), bci);
    }
}
