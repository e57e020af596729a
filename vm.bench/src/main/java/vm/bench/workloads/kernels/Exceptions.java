package vm.bench.workloads.kernels;

import vm.bench.workloads.Checksum;
import vm.bench.workloads.Workload;

/** Explicit and implicit exceptions that unwind through a few frames with finally blocks. */
public final class Exceptions implements Workload {
    private static final int ATTEMPTS = 240_000;

    /** Control flow only: carries no stack trace. */
    private static final class Signal extends Exception {
        private static final long serialVersionUID = 1;
        final int code;

        Signal(int code) {
            super(null, null, false, false);
            this.code = code;
        }
    }

    private final int[] table = {3, 1, 4, 0};
    private long cleanUps;

    @Override
    public long run() {
        cleanUps = 0;
        long sum = 0;
        for (int i = 0; i < ATTEMPTS; i++) {
            sum = 31 * sum + attempt(i);
        }
        return Checksum.mix(sum, cleanUps);
    }

    private int attempt(int input) {
        try {
            return descend(input, input % 7);
        } catch (Signal signal) {
            return signal.code;
        } catch (IllegalStateException e) {
            return String.valueOf(e.getMessage()).length();
        } catch (ArithmeticException e) {
            return -1;
        } catch (ArrayIndexOutOfBoundsException e) {
            return -2;
        }
    }

    private int descend(int input, int depth) throws Signal {
        try {
            return depth == 0 ? act(input) : 1 + descend(input, depth - 1);
        } finally {
            cleanUps++;
        }
    }

    private int act(int input) throws Signal {
        return switch (input % 8) {
            case 0, 1, 2 -> throw new Signal(input);
            case 3 -> throw new IllegalStateException("refused");
            case 4 -> input / table[3];
            case 5 -> table[input];
            default -> input;
        };
    }
}
