package vm.gc.generational;

import java.util.List;
import vm.api.plugin.Option;
import vm.gc.toolkit.GcOptions;

/** The generational collector's options. */
final class GenerationalOptions {
    static final int OLDEST = 15;

    static final Option<Long> YOUNG_SIZE = Option.size(
                    "gc.young-size",
                    0,
                    256 << 10,
                    31L << 30,
                    "Eden and both survivor spaces; unset, it follows the program")
            .spelled("-Xmn", "-XX:NewSize=", "-XX:MaxNewSize=");
    static final Option<Integer> SURVIVOR_RATIO = Option.integer(
                    "gc.survivor-ratio", 8, 1, 1024, "How many times larger eden is than a survivor space")
            .spelled("-XX:SurvivorRatio=");
    static final Option<Integer> MAX_TENURING = Option.integer(
                    "gc.max-tenuring", OLDEST, 0, OLDEST, "Most young collections that an object survives as young")
            .spelled("-XX:MaxTenuringThreshold=");
    static final Option<Boolean> SKIP_YOUNG = Option.toggle(
            "gc.skip-young", true, "While young collections cost more than they save, let eden fill the whole heap");

    static final List<Option<?>> ALL = List.of(
            YOUNG_SIZE, SURVIVOR_RATIO, MAX_TENURING, SKIP_YOUNG, GcOptions.THREADS, GcOptions.SOFT_MILLIS_PER_MB);

    private GenerationalOptions() {}
}
