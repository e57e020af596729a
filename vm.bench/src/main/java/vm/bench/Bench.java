package vm.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.openjdk.jmh.runner.RunnerException;

/** The {@code bin/bench} command, which times Tenon beside stock java. */
public final class Bench {
    private static final String USAGE = """
            Usage: bench programs [NAME...] [TENON_FLAG...]   whole programs: hello, kernels and applications
                   bench micro [REGEX...] [TENON_FLAG...]     JMH benchmarks
            Write each flag as one word, such as --gc=marksweep or --set=jit.threshold=50.""";

    private Bench() {}

    public static void main(String[] arguments) throws IOException, InterruptedException, RunnerException {
        List<String> names = new ArrayList<>();
        List<String> flags = new ArrayList<>();
        for (String argument : arguments) {
            (argument.startsWith("-") ? flags : names).add(argument);
        }
        Jvm stock = new Jvm(Path.of(System.getProperty("java.home"), "bin", "java"), List.of());
        Jvm tenon = new Jvm(Path.of(System.getProperty("tenon.command", "bin/tenon")), flags);
        try {
            switch (names.isEmpty() ? "" : names.removeFirst()) {
                case "programs" -> WholePrograms.compare(stock, tenon, names);
                case "micro" -> MicroBenchmarks.compare(stock, tenon, names);
                default -> throw new BenchException(USAGE);
            }
        } catch (BenchException e) {
            System.err.println(e.getMessage());
            System.exit(1);
        }
    }
}
