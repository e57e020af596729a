package vm.kernel.threads;

import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.locks.LockSupport;
import vm.api.runtime.GuestThread;
import vm.api.runtime.Scheduler;

/** Leaves time, chance and scheduling to the host. */
@Singleton
public final class HostScheduler implements Scheduler {
    @Inject
    HostScheduler() {}

    @Override
    public long nanoTime() {
        return System.nanoTime();
    }

    @Override
    public long wallClockNanos() {
        Instant now = Instant.now();
        return now.getEpochSecond() * 1_000_000_000 + now.getNano();
    }

    @Override
    public long nextSeed() {
        return ThreadLocalRandom.current().nextLong();
    }

    @Override
    public int availableProcessors() {
        return Runtime.getRuntime().availableProcessors();
    }

    @Override
    public void block(GuestThread thread, long nanos) {
        if (nanos == 0) {
            LockSupport.park();
        } else {
            LockSupport.parkNanos(nanos);
        }
    }

    @Override
    public void wake(GuestThread thread) {
        LockSupport.unpark(thread.hostThread());
    }

    @Override
    public void yield(GuestThread thread) {
        Thread.yield();
    }
}
