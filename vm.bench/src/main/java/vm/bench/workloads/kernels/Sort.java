package vm.bench.workloads.kernels;

import java.util.Arrays;
import java.util.Comparator;
import vm.bench.workloads.Checksum;
import vm.bench.workloads.Rng;
import vm.bench.workloads.Workload;

/** Sorting objects with three different comparators. */
public final class Sort implements Workload {
    private static final int ITEMS = 70_000;

    private record Item(int id, String name, int quantity, double price) {}

    private static final class ByName implements Comparator<Item> {
        @Override
        public int compare(Item a, Item b) {
            return a.name.compareTo(b.name);
        }
    }

    private static final class ByQuantityThenId implements Comparator<Item> {
        @Override
        public int compare(Item a, Item b) {
            int order = Integer.compare(a.quantity, b.quantity);
            return order != 0 ? order : Integer.compare(a.id, b.id);
        }
    }

    private static final class ByPriceDescending implements Comparator<Item> {
        @Override
        public int compare(Item a, Item b) {
            return Double.compare(b.price, a.price);
        }
    }

    private final Item[] items = new Item[ITEMS];

    @Override
    public void setUp() {
        Rng rng = new Rng(9);
        String[] names = rng.words(5_000);
        for (int id = 0; id < items.length; id++) {
            items[id] = new Item(id, names[rng.next(names.length)], rng.next(1000), rng.next(1_000_000) / 100.0);
        }
    }

    @Override
    public long run() {
        long sum = sortedHash(new ByName());
        sum = Checksum.mix(sum, sortedHash(new ByQuantityThenId()));
        return Checksum.mix(sum, sortedHash(new ByPriceDescending()));
    }

    private long sortedHash(Comparator<Item> order) {
        Item[] sorted = items.clone();
        Arrays.sort(sorted, order);
        long hash = 0;
        for (Item item : sorted) {
            hash = 31 * hash + item.id;
        }
        return hash;
    }
}
