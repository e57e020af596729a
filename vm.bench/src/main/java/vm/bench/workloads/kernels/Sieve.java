package vm.bench.workloads.kernels;

import vm.bench.workloads.Checksum;
import vm.bench.workloads.Workload;

/** The sieve of Eratosthenes: counted loops over primitive arrays. */
public final class Sieve implements Workload {
    private static final int LIMIT = 200_000;
    private static final int PASSES = 90;

    @Override
    public long run() {
        long sum = 0;
        for (int pass = 0; pass < PASSES; pass++) {
            sum = Checksum.mix(sum, sumOfPrimes(LIMIT + 100 * pass));
        }
        return sum;
    }

    private static long sumOfPrimes(int limit) {
        boolean[] composite = new boolean[limit];
        for (int i = 2; i * i < limit; i++) {
            if (!composite[i]) {
                for (int multiple = i * i; multiple < limit; multiple += i) {
                    composite[multiple] = true;
                }
            }
        }
        long sum = 0;
        for (int i = 2; i < limit; i++) {
            if (!composite[i]) {
                sum += i;
            }
        }
        return sum;
    }
}
