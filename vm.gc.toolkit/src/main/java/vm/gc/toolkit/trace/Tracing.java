package vm.gc.toolkit.trace;

import vm.api.gc.Cause;
import vm.api.gc.World;
import vm.gc.toolkit.GcOptions;
import vm.gc.toolkit.space.HeapMemory;

/** What all of one collector's traces share: the worker threads, and the policy for soft references. */
public final class Tracing implements AutoCloseable {
    private static final int MOST_DEFAULT_THREADS = 8;

    final World world;
    final HeapMemory memory;
    final Workers workers;

    private final long softMillisPerMegabyte;
    private long freeAfterLastTrace;

    public Tracing(World world, HeapMemory memory) {
        this.world = world;
        this.memory = memory;
        int threads = world.options().get(GcOptions.THREADS);
        workers = new Workers(
                threads != 0 ? threads : Math.min(Runtime.getRuntime().availableProcessors(), MOST_DEFAULT_THREADS));
        softMillisPerMegabyte = world.options().get(GcOptions.SOFT_MILLIS_PER_MB);
        freeAfterLastTrace = memory.max();
    }

    @Override
    public void close() {
        workers.close();
    }

    /** Soft referents that were last read before this time may be cleared. */
    long softDeadline(Cause cause) {
        return cause == Cause.LAST_RESORT
                ? Long.MAX_VALUE
                : world.referenceObjects().softClock() - (freeAfterLastTrace >> 20) * softMillisPerMegabyte;
    }

    void noteLive(long bytes) {
        freeAfterLastTrace = Math.max(0, memory.max() - bytes);
    }
}
