package vm.gc.toolkit.trace;

import vm.api.gc.Cause;
import vm.api.memory.Memory;
import vm.api.memory.ObjectLayout;
import vm.gc.toolkit.space.Bitmap;
import vm.gc.toolkit.space.Space;

/** Keeps objects alive where they are, by setting their bits. */
public final class Marker extends Tracer {
    private final Bitmap marks;

    public Marker(Trace trace, Bitmap marks) {
        super(trace);
        this.marks = marks;
    }

    /** Leaves just the live objects marked, in a heap that consists of these spaces. */
    public static void markHeap(Tracing tracing, Cause cause, Bitmap marks, Space... spaces) {
        for (Space space : spaces) {
            space.clear(marks);
        }
        new Trace(tracing, cause, trace -> new Marker(trace, marks)).wholeHeap();
    }

    @Override
    public int update(int ref) {
        if (isShared() ? marks.setAtomically(ref) : marks.set(ref)) {
            push(ref);
        }
        return ref;
    }

    @Override
    public int survivor(int ref) {
        return marks.get(ref) ? ref : ObjectLayout.NULL;
    }

    @Override
    protected void visit(long slot) {
        int ref = Memory.getInt(slot);
        if (ref != ObjectLayout.NULL) {
            update(ref);
        }
    }
}
