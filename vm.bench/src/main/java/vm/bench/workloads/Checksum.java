package vm.bench.workloads;

/** Order-sensitive folding of results into one number. */
public final class Checksum {
    private Checksum() {}

    public static long mix(long sum, long value) {
        long mixed = (sum + value + 1) * 0x9E3779B97F4A7C15L;
        return mixed ^ (mixed >>> 29);
    }
}
