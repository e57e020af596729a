package vm.bench.workloads;

/** One benchmark. */
public interface Workload {
    /** Builds, once and untimed, whatever outlives a round. */
    default void setUp() throws Exception {}

    /**
     * Does one unit of work and returns a checksum of it. A round is SCALE calls, so its cost is
     * linear in SCALE and its live data does not grow. Every call returns the same value.
     */
    long run() throws Exception;
}
