package vm.bench;

import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.runner.BenchmarkList;
import org.openjdk.jmh.runner.BenchmarkListEntry;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Runs each JMH benchmark twice, with stock java and then Tenon as JMH's forked VM. */
final class MicroBenchmarks {
    private static final String PACKAGE = "vm.bench.micro.";

    private MicroBenchmarks() {}

    static void compare(Jvm stock, Jvm tenon, List<String> patterns) throws RunnerException {
        // Only HotSpot's compilers know JMH's empty blackholes, so both VMs get the portable kind.
        System.setProperty("jmh.blackhole.mode", "FULL_DONTINLINE");
        List<String> names = BenchmarkList.defaultList()
                .find(OutputFormatFactory.createFormatInstance(System.out, VerboseMode.SILENT), patterns, List.of())
                .stream()
                .map(BenchmarkListEntry::getUsername)
                .toList();
        if (names.isEmpty()) {
            throw new BenchException("No benchmark matches " + String.join(" or ", patterns));
        }
        System.out.printf("%-36s%26s%26s%8s%n", "", "java, ns/op", "tenon, ns/op", "ratio");
        for (String name : names) {
            Result<?> theirs = measure(stock, name);
            Result<?> ours = measure(tenon, name);
            System.out.printf(
                    Locale.ROOT,
                    "%-36s%26s%26s%8.2f%n",
                    name.replace(PACKAGE, ""),
                    format(theirs),
                    format(ours),
                    ours.getScore() / theirs.getScore());
        }
    }

    private static Result<?> measure(Jvm jvm, String name) throws RunnerException {
        return new Runner(new OptionsBuilder()
                        .include(Pattern.quote(name) + "$")
                        .jvm(jvm.launcher().toString())
                        .jvmArgs(jvm.flags().toArray(String[]::new))
                        .jvmArgsPrepend("-Xmx512m")
                        .mode(Mode.AverageTime)
                        .timeUnit(TimeUnit.NANOSECONDS)
                        .forks(1)
                        .warmupIterations(5)
                        .warmupTime(TimeValue.seconds(1))
                        .measurementIterations(5)
                        .measurementTime(TimeValue.seconds(1))
                        .shouldFailOnError(true)
                        .verbosity(VerboseMode.SILENT)
                        .build())
                .runSingle()
                .getPrimaryResult();
    }

    private static String format(Result<?> result) {
        return String.format(Locale.ROOT, "%.1f +- %.1f", result.getScore(), result.getScoreError());
    }
}
