package vm.testkit.collectors;

import org.jspecify.annotations.Nullable;
import vm.api.gc.Allocator;
import vm.api.gc.Barriers;
import vm.api.gc.Cause;
import vm.api.gc.Collected;
import vm.api.gc.World;
import vm.api.memory.ObjectLayout;
import vm.gc.toolkit.space.Bitmap;
import vm.gc.toolkit.space.HeapMemory;
import vm.gc.toolkit.trace.Compactor;
import vm.gc.toolkit.trace.Marker;
import vm.gc.toolkit.trace.Trace;

/**
 * Marks a little in each pause, keeping all that was reachable at the first and all that is made later, and compacts in
 * the last. When memory is short or the cause demands it, it drops that work and collects in one pause.
 */
class IncrementalCollector extends TestCollector {
    /** The program fills this share of the free memory between pauses. */
    private static final int STEPS = 8;

    private static final int FIRST_QUOTA = 128;

    private final SnapshotLog log = new SnapshotLog();
    private final Bitmap marks;
    private final Compactor compactor;
    private @Nullable Trace trace;
    private int quota;

    IncrementalCollector(World world) {
        super(world);
        marks = new Bitmap(memory);
        compactor = new Compactor(tracing, marks);
    }

    @Override
    public Barriers barriers() {
        return log;
    }

    @Override
    public Allocator newAllocator() {
        return new NotingAllocator(super.newAllocator(), log);
    }

    @Override
    public Collected collect(Cause cause, long wanted) {
        long room = HeapMemory.roomFor(wanted);
        Collected collected = cause.needsWholeHeap() ? collectAtOnce(cause, room) : step(cause, room);
        if (size.capacity() - memory.taken() < room && !cause.needsWholeHeap()) {
            collected = collectAtOnce(cause, room);
        }
        memory.allow(Math.max(room, (size.capacity() - memory.taken()) / STEPS));
        return collected;
    }

    private Collected step(Cause cause, long room) {
        Trace current = trace;
        if (current == null) {
            trace = new Trace(tracing, cause, started -> new Marker(started, marks));
            trace.start();
            log.reset(true);
            quota = FIRST_QUOTA;
            return new Collected("Initial Mark", false, 0, 0);
        }
        log.drainTo(current.leader());
        quota = Math.min(Integer.MAX_VALUE / 4, 2 * quota);
        if (current.advance(quota)) {
            return new Collected("Mark", false, 0, 0);
        }
        // No barrier sees the program take an object from a weak root or a class, so those all count as live.
        world.roots().visitAll(current.leader());
        current.finish();
        return compact("Remark", room);
    }

    private Collected collectAtOnce(Cause cause, long room) {
        Marker.markHeap(tracing, cause, marks, small, large);
        return compact("Full", room);
    }

    private Collected compact(String kind, long room) {
        trace = null;
        log.reset(false);
        long moved = compactor.compact(small, large, null);
        size.fit(memory.taken(), room);
        return new Collected(kind, true, moved, 0);
    }

    /** Has the marker keep new objects. They are scanned too, which keeps their classes loaded. */
    private static final class NotingAllocator extends Allocator {
        private final Allocator allocator;
        private final SnapshotLog log;

        NotingAllocator(Allocator allocator, SnapshotLog log) {
            this.allocator = allocator;
            this.log = log;
        }

        @Override
        public long tryAllocate(int bytes) {
            return noted(allocator.tryAllocate(bytes));
        }

        @Override
        public long allocate(long bytes) {
            return noted(allocator.allocate(bytes));
        }

        @Override
        public void retire() {
            allocator.retire();
        }

        private long noted(long address) {
            if (address != 0) {
                log.note(ObjectLayout.reference(address));
            }
            return address;
        }
    }
}
