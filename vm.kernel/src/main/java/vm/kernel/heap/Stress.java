package vm.kernel.heap;

import vm.api.gc.Allocator;

/** {@code --gc-stress}: makes every Nth allocation of each thread fail, so that the kernel collects. */
public final class Stress {
    private final int interval;
    private volatile boolean started;

    Stress(int interval) {
        this.interval = interval;
    }

    public void start() {
        started = true;
    }

    Allocator wrap(Allocator allocator) {
        return interval == 0 ? allocator : new Counting(allocator);
    }

    /** Whether this allocator has failed on purpose. If so, its next allocation goes through. */
    static boolean takeRequest(Allocator allocator) {
        return allocator instanceof Counting counting && counting.takeRequest();
    }

    private final class Counting extends Allocator {
        private final Allocator real;
        private int left = interval;

        Counting(Allocator real) {
            this.real = real;
        }

        @Override
        public long tryAllocate(int bytes) {
            return isDue() ? 0 : count(real.tryAllocate(bytes));
        }

        @Override
        public long allocate(long bytes) {
            return isDue() ? 0 : count(real.allocate(bytes));
        }

        @Override
        public void retire() {
            real.retire();
        }

        private boolean isDue() {
            return left == 0;
        }

        private long count(long address) {
            if (address != 0 && started) {
                left--;
            }
            return address;
        }

        boolean takeRequest() {
            boolean due = isDue();
            if (due) {
                left = interval;
            }
            return due;
        }
    }
}
