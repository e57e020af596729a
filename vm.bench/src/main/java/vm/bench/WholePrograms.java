package vm.bench;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.DoubleStream;
import vm.bench.workloads.Run;

/** Times each workload in a process of its own: its first round, and the median of the last third of its rounds. */
final class WholePrograms {
    private static final int ROUNDS = Integer.getInteger("rounds", 60);
    private static final int STARTS = 11;
    private static final String HELLO = "hello";

    private WholePrograms() {}

    /** Prints one line. */
    static final class Hello {
        private Hello() {}

        public static void main(String[] arguments) {
            System.out.println("Hello");
        }
    }

    /** What one run of a workload printed. Times are in milliseconds. */
    record Timing(String checksum, double first, double steady) {
        static Timing parse(List<String> output) {
            double[] rounds = output.stream()
                    .filter(line -> line.startsWith("round "))
                    .mapToDouble(line -> Double.parseDouble(line.substring(line.lastIndexOf(' '))))
                    .toArray();
            String checksum = output.stream()
                    .filter(line -> line.startsWith("checksum "))
                    .findFirst()
                    .orElseThrow();
            return new Timing(
                    checksum, rounds[0], median(DoubleStream.of(rounds).skip(rounds.length * 2L / 3)));
        }
    }

    static void compare(Jvm stock, Jvm tenon, List<String> wanted) throws IOException, InterruptedException {
        List<String> known = new ArrayList<>(List.of(HELLO));
        stock.run(Run.class, "--list").forEach(line -> known.add(line.substring(line.indexOf(' ') + 1)));
        if (!known.containsAll(wanted)) {
            throw new BenchException("Unknown program in " + wanted + "; the choices are " + String.join(", ", known));
        }
        List<Double> steadyRatios = new ArrayList<>();
        System.out.printf("%-12s%30s%30s%n", "", "first round, ms", "steady, ms");
        System.out.printf("%-12s%s%n", "", "      java     tenon     ratio".repeat(2));
        for (String name : wanted.isEmpty() ? known : wanted) {
            if (name.equals(HELLO)) {
                System.out.printf("%-12s%s%n", name, columns(timeHello(stock), timeHello(tenon)));
                continue;
            }
            Timing theirs = Timing.parse(stock.run(Run.class, name, String.valueOf(ROUNDS)));
            Timing ours = Timing.parse(tenon.run(Run.class, name, String.valueOf(ROUNDS)));
            if (!ours.checksum.equals(theirs.checksum)) {
                throw new BenchException("Wrong result: " + ours.checksum + ", but java has " + theirs.checksum);
            }
            System.out.printf(
                    "%-12s%s%s%n", name, columns(theirs.first, ours.first), columns(theirs.steady, ours.steady));
            steadyRatios.add(ours.steady / theirs.steady);
        }
        steadyRatios.stream()
                .mapToDouble(Math::log)
                .average()
                .ifPresent(mean -> System.out.printf(Locale.ROOT, "%-62s%10.2f%n", "geometric mean", Math.exp(mean)));
    }

    /** The median time of the whole process. */
    private static double timeHello(Jvm jvm) throws IOException, InterruptedException {
        DoubleStream.Builder times = DoubleStream.builder();
        for (int i = 0; i < STARTS; i++) {
            long start = System.nanoTime();
            jvm.run(Hello.class);
            times.add((System.nanoTime() - start) / 1e6);
        }
        return median(times.build());
    }

    private static double median(DoubleStream values) {
        double[] sorted = values.sorted().toArray();
        return sorted[sorted.length / 2];
    }

    private static String columns(double theirs, double ours) {
        return String.format(Locale.ROOT, "%10.1f%10.1f%10.2f", theirs, ours, ours / theirs);
    }
}
