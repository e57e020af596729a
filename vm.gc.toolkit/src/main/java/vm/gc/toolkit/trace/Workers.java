package vm.gc.toolkit.trace;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** The threads that help the collecting thread. They start when they are first needed. */
final class Workers implements AutoCloseable {
    private final int count;
    private final List<Thread> helpers = new ArrayList<>();
    private @Nullable IntConsumer job;
    private long jobNumber;
    private int helping;
    private @Nullable Throwable failure;
    private boolean closed;

    Workers(int count) {
        this.count = count;
    }

    /** The collecting thread and its helpers. */
    int count() {
        return count;
    }

    /**
     * Runs a job as worker 0 on this thread, and on each helper that wakes before it is done there. So workers must take
     * their tasks from a common pool: none but the first is sure to run.
     */
    void run(IntConsumer shared) {
        post(shared);
        try {
            shared.accept(0);
        } finally {
            awaitHelpers();
        }
    }

    @Override
    public void close() {
        synchronized (this) {
            closed = true;
            notifyAll();
        }
        try {
            for (Thread helper : helpers) {
                helper.join();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private synchronized void post(IntConsumer shared) {
        while (helpers.size() < count - 1) {
            int index = helpers.size() + 1;
            helpers.add(Thread.ofPlatform().name("GC worker " + index).daemon().start(() -> serve(index)));
        }
        job = shared;
        jobNumber++;
        notifyAll();
    }

    private synchronized void awaitHelpers() {
        job = null;
        boolean interrupted = false;
        while (helping > 0) {
            interrupted |= awaitChange();
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
        Throwable thrown = failure;
        failure = null;
        if (thrown != null) {
            throw new IllegalStateException("a GC worker failed: " + thrown, thrown);
        }
    }

    private void serve(int index) {
        long lastJob = 0;
        while (true) {
            IntConsumer joined;
            synchronized (this) {
                while ((joined = job) == null || jobNumber == lastJob) {
                    if (closed) {
                        return;
                    }
                    awaitChange();
                }
                lastJob = jobNumber;
                helping++;
            }
            try {
                joined.accept(index);
                leave(null);
            } catch (RuntimeException | Error e) {
                leave(e);
            }
        }
    }

    private synchronized void leave(@Nullable Throwable thrown) {
        if (failure == null) {
            failure = thrown;
        }
        helping--;
        notifyAll();
    }

    /** Returns whether the wait was interrupted, which must not cut a collection short. */
    @SuppressWarnings("WaitNotInLoop")
    private boolean awaitChange() {
        try {
            wait();
            return false;
        } catch (InterruptedException e) {
            return true;
        }
    }
}
