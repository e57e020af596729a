package vm.api.plugin;

import java.util.List;

/** The options that every assembly has. */
public final class CoreOptions {
    private static final long KB = 1024;
    private static final long MB = KB * KB;
    private static final long GB = KB * MB;

    public static final Option<Long> HEAP_MAX = Option.size(
                    "heap.max", 0, 2 * MB, 31 * GB, "Largest heap, copy reserves included; unset, a quarter of memory")
            .spelled("-Xmx", "-XX:MaxHeapSize=");
    public static final Option<Long> HEAP_MIN = Option.size(
                    "heap.min",
                    0,
                    0,
                    31 * GB,
                    "Heap size to start with and not to shrink below; 0 leaves it to the collector")
            .spelled("-Xms", "-XX:InitialHeapSize=");
    public static final Option<Boolean> HEAP_VERIFY = Option.toggle(
                    "heap.verify", false, "Check the heap around every collection")
            .spelled("--verify-heap");
    public static final Option<Integer> GC_STRESS = Option.integer(
                    "gc.stress",
                    0,
                    0,
                    Integer.MAX_VALUE,
                    "Collect at every Nth allocation once main has started; 0 is off")
            .spelled("--gc-stress=");
    public static final Option<Long> STACK_SIZE = Option.size(
                    "stack.size", MB, 64 * KB, GB, "Guest stack of each thread")
            .spelled("-Xss");
    public static final Option<Long> METASPACE_MAX = Option.size(
                    "metaspace.max", 1024 * GB, MB, 1024 * GB, "Most class-file bytes that may be loaded at once")
            .spelled("-XX:MaxMetaspaceSize=");

    public static final List<Option<?>> ALL =
            List.of(HEAP_MAX, HEAP_MIN, HEAP_VERIFY, GC_STRESS, STACK_SIZE, METASPACE_MAX);

    private CoreOptions() {}
}
