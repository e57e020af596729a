package vm.kernel.threads;

import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Collection;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;
import vm.api.runtime.VmHalted;

/**
 * Knows all threads, and stops them. A thread announces that it is running and then looks for a request; a requester
 * announces its request and then looks for running threads. Both are volatile, so at least one sees the other.
 */
@Singleton
public final class Safepoints {
    private static final int SPINS = 200;
    private static final int YIELDS = 2000;
    private static final long NAP_NANOS = 50_000;

    private final Map<Long, KernelThread> threads = new ConcurrentHashMap<>();
    private final ReentrantLock operationLock = new ReentrantLock();
    private final Object resumed = new Object();
    private volatile boolean requested;
    private volatile boolean halted;

    @Inject
    Safepoints() {}

    public Collection<KernelThread> threads() {
        return threads.values();
    }

    @Nullable
    KernelThread thread(long id) {
        return threads.get(id);
    }

    void add(KernelThread thread) {
        threads.put(thread.id, thread);
    }

    void remove(KernelThread thread) {
        threads.remove(thread.id);
    }

    /** Runs an operation with all threads safe. {@code self} is null for a caller that is no guest thread. */
    public void stopTheWorld(@Nullable KernelThread self, Runnable operation) {
        if (operationLock.isHeldByCurrentThread()) {
            operation.run();
            return;
        }
        if (self != null) {
            self.enterSafe();
        }
        operationLock.lock();
        try {
            if (self != null) {
                self.leaveSafe();
            } else if (halted) {
                return;
            }
            stopAllBut(self);
            operation.run();
        } finally {
            resumeAll();
            operationLock.unlock();
        }
    }

    /** For a caller that is safe or no guest thread: runs an action at a time when the world is not stopped. */
    public void betweenPauses(Runnable action) {
        operationLock.lock();
        try {
            action.run();
        } finally {
            operationLock.unlock();
        }
    }

    /** Makes each thread throw {@link VmHalted} at its next safepoint. */
    public void halt() {
        halted = true;
        for (KernelThread thread : threads()) {
            thread.limit = 0;
            thread.wake();
        }
    }

    /** After {@link #halt}: waits until no thread is running, and says whether that happened in time. */
    public boolean awaitAllSafe(Duration patience) {
        long start = System.nanoTime();
        for (KernelThread thread : threads()) {
            while (thread.running) {
                if (System.nanoTime() - start > patience.toNanos()) {
                    return false;
                }
                LockSupport.parkNanos(NAP_NANOS);
            }
        }
        return true;
    }

    public boolean isHalted() {
        return halted;
    }

    boolean wantsAttention() {
        return requested || halted;
    }

    /** Called by a thread that has just announced that it is running, and has seen a request. */
    void yieldTo(KernelThread thread) {
        while (requested && !operationLock.isHeldByCurrentThread()) {
            thread.running = false;
            awaitResumption();
            thread.running = true;
        }
        if (halted) {
            throw new VmHalted();
        }
    }

    private void awaitResumption() {
        synchronized (resumed) {
            while (requested) {
                HostWaits.await(resumed);
            }
        }
    }

    private void stopAllBut(@Nullable KernelThread self) {
        requested = true;
        for (KernelThread thread : threads()) {
            thread.limit = 0;
        }
        for (KernelThread thread : threads()) {
            for (int tries = 0; thread != self && thread.running; tries++) {
                if (tries < SPINS) {
                    Thread.onSpinWait();
                } else if (tries < YIELDS) {
                    Thread.yield();
                } else {
                    LockSupport.parkNanos(NAP_NANOS);
                }
            }
        }
    }

    private void resumeAll() {
        synchronized (resumed) {
            for (KernelThread thread : threads()) {
                thread.limit = thread.stackEnd;
                if (halted) {
                    thread.limit = 0;
                }
            }
            requested = false;
            resumed.notifyAll();
        }
    }
}
