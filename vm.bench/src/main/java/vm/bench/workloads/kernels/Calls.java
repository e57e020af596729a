package vm.bench.workloads.kernels;

import vm.bench.workloads.Checksum;
import vm.bench.workloads.Workload;

/** Recursive static calls. */
public final class Calls implements Workload {
    // Fields rather than constants, so that no compiler can fold the work away.
    private int fibArgument = 33;
    private int takArgument = 9;

    @Override
    public long run() {
        return Checksum.mix(fib(fibArgument), tak(3 * takArgument, 2 * takArgument, takArgument));
    }

    private static int fib(int n) {
        return n < 2 ? n : fib(n - 1) + fib(n - 2);
    }

    private static int tak(int x, int y, int z) {
        return y >= x ? z : tak(tak(x - 1, y, z), tak(y - 1, z, x), tak(z - 1, x, y));
    }
}
