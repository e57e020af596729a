package vm.api.gc;

import vm.api.plugin.Options;

/** The VM as a collector sees it. It is small enough for a test to supply, so collectors are tested with no VM. */
public interface World {
    Options options();

    /** The most bytes of chunks that the collector may hold at once. */
    long maxHeap();

    /** The size below which the heap need not be collected or shrunk, or 0 to leave that to the collector. */
    long minHeap();

    Shapes shapes();

    /** Usable only during {@link Collector#collect}. */
    Roots roots();

    /** Usable only during {@link Collector#collect}. */
    ReferenceObjects referenceObjects();

    /** For a collector's own threads: stops the world and calls {@link Collector#collect} with {@link Cause#COLLECTOR}. */
    void pause();
}
