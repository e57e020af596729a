package vm.gc.toolkit.trace;

import vm.api.gc.Cause;
import vm.api.memory.Memory;
import vm.api.memory.ObjectLayout;
import vm.gc.toolkit.space.Bitmap;
import vm.gc.toolkit.space.Space;

/** Keeps objects alive where they are, by setting their bits. */
public final class Marker extends Tracer {
    private static final int BATCH = 16;

    private final Bitmap marks;
    private final long[] batch = new long[BATCH];

    @SuppressWarnings("unused") // Keeps the host from dropping the reads.
    private int prefetched;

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

    /** Marking mostly waits for memory. Reading a batch of headers first lets those waits overlap. */
    @Override
    boolean work(int quota) {
        for (int done = 0; done < quota && tasks.size() > 0; ) {
            int count = Math.min(BATCH, tasks.size());
            int headers = 0;
            for (int i = 0; i < count; i++) {
                batch[i] = tasks.pop();
                headers += Memory.getInt(ObjectLayout.address((int) batch[i]));
            }
            prefetched = headers;
            for (int i = count - 1; i >= 0; i--) {
                perform(batch[i]);
            }
            done += count;
        }
        return tasks.size() > 0;
    }

    @Override
    protected void visit(long slot) {
        int ref = Memory.getInt(slot);
        if (ref != ObjectLayout.NULL) {
            update(ref);
        }
    }
}
