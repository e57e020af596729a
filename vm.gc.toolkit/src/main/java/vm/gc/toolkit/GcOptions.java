package vm.gc.toolkit;

import java.util.List;
import vm.api.plugin.Option;

/** The options of every collector that traces with the toolkit. */
public final class GcOptions {
    public static final Option<Integer> THREADS = Option.integer(
                    "gc.threads", 0, 0, 256, "Threads that share a long trace; 0 is one per processor, up to 8")
            .spelled("-XX:ParallelGCThreads=");
    public static final Option<Integer> SOFT_MILLIS_PER_MB = Option.integer(
                    "gc.soft-millis-per-mb",
                    1000,
                    0,
                    Integer.MAX_VALUE,
                    "How long an unused soft referent is kept, for each free megabyte")
            .spelled("-XX:SoftRefLRUPolicyMSPerMB=");

    public static final List<Option<?>> ALL = List.of(THREADS, SOFT_MILLIS_PER_MB);

    private GcOptions() {}
}
