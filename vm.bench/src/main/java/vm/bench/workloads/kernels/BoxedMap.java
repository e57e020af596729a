package vm.bench.workloads.kernels;

import java.util.HashMap;
import java.util.Map;
import vm.bench.workloads.Checksum;
import vm.bench.workloads.Rng;
import vm.bench.workloads.Workload;

/** HashMap look-ups, inserts, removals and iteration with boxed keys and values. */
public final class BoxedMap implements Workload {
    private static final int KEYS = 50_000;
    private static final int OPERATIONS = 800_000;

    @Override
    public long run() {
        Rng rng = new Rng(7);
        Map<Integer, Long> totals = new HashMap<>();
        for (int i = 0; i < OPERATIONS; i++) {
            int key = 7919 * rng.next(KEYS);
            if (i % 8 == 0) {
                totals.remove(key);
            } else {
                Long total = totals.get(key);
                totals.put(key, total == null ? i : total + i);
            }
        }
        long sum = 0;
        for (Map.Entry<Integer, Long> entry : totals.entrySet()) {
            sum += Checksum.mix(entry.getKey(), entry.getValue());
        }
        return sum;
    }
}
