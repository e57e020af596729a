package vm.gc.toolkit.trace;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import vm.api.gc.Cause;
import vm.api.gc.Roots;
import vm.api.gc.Shape;
import vm.api.memory.ObjectLayout;

/**
 * One search for the live objects: from the roots, through classes and references, to the weak roots. It starts on the
 * collecting thread, and calls in the workers if it proves long.
 */
public final class Trace {
    /** Waking the workers takes about as long as this many tasks. */
    private static final int TASKS_ALONE = 4096;

    /** The host compiles a short loop that is called often sooner, and better, than a long one. */
    private static final int BATCH = 64;

    final References references;

    private final Tracing tracing;
    private final Function<Trace, ? extends Tracer> newTracer;
    private final List<Tracer> tracers = new ArrayList<>();

    /** {@code newTracer} makes the tracer of each thread that takes part. */
    public Trace(Tracing tracing, Cause cause, Function<Trace, ? extends Tracer> newTracer) {
        this.tracing = tracing;
        this.newTracer = newTracer;
        references = new References(tracing.world.referenceObjects(), tracing.softDeadline(cause));
    }

    /** The collecting thread's tracer, through which a collector adds roots of its own. */
    public Tracer leader() {
        if (tracers.isEmpty()) {
            tracers.add(newTracer.apply(this));
        }
        return tracers.getFirst();
    }

    /** Traces the whole heap, settles references, drops dead weak roots and unloads classes. */
    public void wholeHeap() {
        start();
        finish();
    }

    /** Traces the young objects, from the recent roots and whatever the {@link #leader} has been given. */
    public void young(IntPredicate isOld) {
        tracing.world.roots().visitRecent(leader(), isOld);
        drain();
        references.settle(tracers, this::drain);
    }

    /** The first pause of an incremental trace of the whole heap. */
    public void start() {
        tracing.world.roots().visitStrong(leader());
    }

    /** A pause in the middle of an incremental trace: scans about that many objects, and tells if there are more. */
    public boolean advance(int objects) {
        refreshShapes();
        return leader().work(objects);
    }

    /** The last pause of an incremental trace. */
    public void finish() {
        refreshShapes();
        drainWithClasses();
        references.settle(tracers, this::drainWithClasses);
        tracing.world.roots().sweepWeak(leader()::survivor);
        tracing.noteLive(liveBytes());
    }

    public boolean isLive(int ref) {
        return leader().survivor(ref) != ObjectLayout.NULL;
    }

    /** The size of the objects that have been scanned. */
    public long liveBytes() {
        long bytes = 0;
        for (Tracer tracer : tracers) {
            bytes += tracer.liveBytes;
        }
        return bytes;
    }

    @Nullable
    Shape[] shapes() {
        return tracing.world.shapes().byClassId();
    }

    private void refreshShapes() {
        for (Tracer tracer : tracers) {
            tracer.shapes = shapes();
        }
    }

    private void drainWithClasses() {
        Roots roots = tracing.world.roots();
        do {
            drain();
        } while (roots.visitReachedClasses(this::isLive, leader()));
    }

    private void drain() {
        Tracer leader = leader();
        boolean hasHelpers = tracing.workers.count() > 1;
        for (long done = 0; leader.work(BATCH); done += BATCH) {
            if (hasHelpers && done >= TASKS_ALONE && leader.tasks.size() > 1) {
                drainTogether();
            }
        }
    }

    private void drainTogether() {
        while (tracers.size() < tracing.workers.count()) {
            tracers.add(newTracer.apply(this));
        }
        SharedWork work = new SharedWork();
        setShared(true);
        tracing.workers.run(worker -> work.join(tracers.get(worker), worker == 0));
        setShared(false);
    }

    private void setShared(boolean shared) {
        for (Tracer tracer : tracers) {
            tracer.shared = shared;
        }
    }
}
