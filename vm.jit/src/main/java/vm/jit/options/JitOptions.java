package vm.jit.options;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import vm.api.plugin.Option;
import vm.api.plugin.Options;

/** The compiler's options, and their values in one VM. */
public final class JitOptions {
    private static final Option<Integer> THRESHOLD = Option.integer(
                    "jit.threshold", 3000, 1, 100_000_000, "Calls after which a method is compiled")
            .spelled("-XX:CompileThreshold=");
    private static final Option<Boolean> BATCH = Option.toggle(
                    "jit.batch", false, "Wait for each compilation instead of interpreting meanwhile")
            .spelled("-Xbatch");
    private static final Option<Boolean> PRINT = Option.toggle(
                    "jit.print", false, "Print each compilation, deoptimisation and bail-out")
            .spelled("-XX:+PrintCompilation");
    private static final Option<String> PRINT_GRAPH =
            Option.text("jit.print-graph", "", "Print the graphs of methods whose Class.name contains this text");
    private static final Option<Boolean> STRICT =
            Option.toggle("jit.strict", false, "End the VM if the compiler fails, instead of interpreting the method");
    private static final Option<Integer> FORCE_EXITS = Option.integer(
            "jit.force-exits", 0, 0, 1_000_000, "For tests: deoptimise at every guard, one time in N; 0 is off");
    private static final Option<Long> CODE_CACHE = Option.size(
                    "jit.code-cache", 64L << 20, 0, 2L << 30, "Most host bytecode in use at once")
            .spelled("-XX:ReservedCodeCacheSize=");
    private static final Option<Integer> INLINE_SIZE =
            Option.integer("jit.inline-size", 200, 0, 10_000, "Most bytes of a method that is inlined at a hot call");
    private static final Option<Integer> INLINE_BUDGET =
            Option.integer("jit.inline-budget", 600, 0, 10_000, "Graph size at which only trivial methods are inlined");

    public final int threshold;
    public final boolean isBatch;
    public final boolean prints;
    public final String printedGraphs;
    public final boolean isStrict;
    public final int forcedExitPeriod;
    public final long codeCacheBytes;
    public final int inlineSize;
    public final int inlineBudget;
    private final Set<Optimization> enabled = new HashSet<>();

    public JitOptions(Options options) {
        threshold = options.get(THRESHOLD);
        isBatch = options.get(BATCH);
        prints = options.get(PRINT);
        printedGraphs = options.get(PRINT_GRAPH);
        isStrict = options.get(STRICT);
        forcedExitPeriod = options.get(FORCE_EXITS);
        codeCacheBytes = options.get(CODE_CACHE);
        inlineSize = options.get(INLINE_SIZE);
        inlineBudget = options.get(INLINE_BUDGET);
        for (Optimization optimization : Optimization.values()) {
            if (options.get(optimization.option())) {
                enabled.add(optimization);
            }
        }
    }

    public static List<Option<?>> all() {
        List<Option<?>> all = new ArrayList<>(List.of(
                THRESHOLD, BATCH, PRINT, PRINT_GRAPH, STRICT, FORCE_EXITS, CODE_CACHE, INLINE_SIZE, INLINE_BUDGET));
        for (Optimization optimization : Optimization.values()) {
            all.add(optimization.option());
        }
        return all;
    }

    public boolean allows(Optimization optimization) {
        return enabled.contains(optimization);
    }
}
