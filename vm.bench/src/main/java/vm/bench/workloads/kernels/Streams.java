package vm.bench.workloads.kernels;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import vm.bench.workloads.Checksum;
import vm.bench.workloads.Rng;
import vm.bench.workloads.Workload;

/** Sequential stream pipelines, lambdas and collectors. */
public final class Streams implements Workload {
    private static final int ORDERS = 2_000;
    private static final int PASSES = 60;

    private record Line(int product, int quantity, int cents) {
        long total() {
            return (long) quantity * cents;
        }
    }

    private record Order(int id, String customer, List<Line> lines) {
        long total() {
            return lines.stream().mapToLong(Line::total).sum();
        }
    }

    private final List<Order> orders = new ArrayList<>();

    @Override
    public void setUp() {
        Rng rng = new Rng(10);
        String[] customers = rng.words(100);
        for (int id = 0; id < ORDERS; id++) {
            List<Line> lines = new ArrayList<>();
            for (int left = 1 + rng.next(5); left > 0; left--) {
                lines.add(new Line(rng.next(300), 1 + rng.next(9), rng.next(10_000)));
            }
            orders.add(new Order(id, customers[rng.next(customers.length)], lines));
        }
    }

    @Override
    public long run() {
        return IntStream.range(0, PASSES).mapToLong(this::report).reduce(0, Checksum::mix);
    }

    private long report(int pass) {
        Map<String, Long> spending = orders.stream()
                .filter(order -> (order.id() + pass) % 3 != 0)
                .collect(Collectors.groupingBy(Order::customer, TreeMap::new, Collectors.summingLong(Order::total)));
        String best = spending.entrySet().stream()
                .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
                .limit(10)
                .map(Map.Entry::getKey)
                .collect(Collectors.joining(","));
        long products = orders.stream()
                .flatMap(order -> order.lines().stream())
                .filter(line -> line.quantity() > pass % 9)
                .map(Line::product)
                .distinct()
                .count();
        long squares = IntStream.range(0, ORDERS)
                .map(i -> i * i + pass)
                .filter(i -> i % 7 == 1)
                .asLongStream()
                .sum();
        return best.hashCode() + products + squares;
    }
}
