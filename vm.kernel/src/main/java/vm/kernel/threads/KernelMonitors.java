package vm.kernel.threads;

import static vm.api.memory.ObjectLayout.CONTENDED;
import static vm.api.memory.ObjectLayout.LOCKED;

import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import vm.api.memory.Memory;
import vm.api.memory.ObjectLayout;
import vm.api.runtime.GuestThread;
import vm.api.runtime.Handle;
import vm.api.runtime.Monitors;
import vm.api.runtime.Scheduler;
import vm.kernel.heap.KernelHeap;

/** Monitors as a bit in the header, an entry on the owner's {@link LockStack}, and a {@link ParkingLot} for the rest. */
@Singleton
public final class KernelMonitors extends Monitors {
    private static final int SPINS = 400;
    private static final String NOT_OWNER = "current thread is not owner";

    private final ParkingLot lot;
    private final KernelThreads threads;
    private final Scheduler scheduler;

    @Inject
    KernelMonitors(KernelHeap heap, KernelThreads threads, Scheduler scheduler) {
        this.lot = new ParkingLot(heap);
        this.threads = threads;
        this.scheduler = scheduler;
    }

    @Override
    public boolean tryEnter(GuestThread thread, int ref, boolean forMethod) {
        LockStack locks = ((KernelThread) thread).locks;
        int flags = forMethod ? LockStack.FOR_METHOD : 0;
        if (!tryLock(ref)) {
            if (locks.find(ref) < 0) {
                return false;
            }
            flags |= LockStack.RECURSIVE;
        }
        locks.push(ref, flags);
        return true;
    }

    private static boolean tryLock(int ref) {
        long header = ObjectLayout.address(ref);
        int word = Memory.getInt(header);
        return (word & LOCKED) == 0 && Memory.compareAndSetInt(header, word, word | LOCKED);
    }

    @Override
    public void enter(GuestThread entrant, int ref, boolean forMethod) {
        KernelThread thread = (KernelThread) entrant;
        if (!tryEnter(thread, ref, forMethod)) {
            thread.entering = ref;
            thread.locks.push(acquire(thread), forMethod ? LockStack.FOR_METHOD : 0);
        }
    }

    /** Takes the lock that the thread is entering, and returns where that object is by then. */
    private int acquire(KernelThread thread) {
        boolean blocked = false;
        while (thread.queued || !spinForLock(thread.entering)) {
            if (thread.queued || lot.queueForEntry(thread)) {
                blocked = true;
                threads.objects().setStatus(thread.threadObject, ThreadObjects.BLOCKED);
                while (thread.queued) {
                    thread.block(0);
                }
            }
        }
        if (blocked) {
            thread.blockedCount++;
            threads.objects().setStatus(thread.threadObject, ThreadObjects.RUNNABLE);
        }
        int ref = thread.entering;
        thread.entering = 0;
        return ref;
    }

    private static boolean spinForLock(int ref) {
        for (int i = 0; i < SPINS; i++) {
            if ((Memory.getIntVolatile(ObjectLayout.address(ref)) & LOCKED) == 0 && tryLock(ref)) {
                return true;
            }
            Thread.onSpinWait();
        }
        return false;
    }

    @Override
    public boolean tryExit(GuestThread owner, int ref) {
        KernelThread thread = (KernelThread) owner;
        int index = thread.locks.find(ref);
        if (index >= 0) {
            release(thread, index);
        }
        return index >= 0;
    }

    @Override
    public void exit(GuestThread thread, int ref) {
        if (!tryExit(thread, ref)) {
            throw thread.raise(IllegalMonitorStateException.class, null);
        }
    }

    @Override
    public void exitMethod(GuestThread owner) {
        KernelThread thread = (KernelThread) owner;
        int index = thread.locks.size - 1;
        while (index >= 0 && !thread.locks.has(index, LockStack.FOR_METHOD)) {
            index--;
        }
        if (index >= 0) {
            release(thread, thread.locks.find(thread.locks.ref(index)));
        }
    }

    /** For a thread that ends with locks that unbalanced code never released. */
    void releaseAll(KernelThread thread) {
        while (thread.locks.size > 0) {
            release(thread, thread.locks.size - 1);
        }
    }

    private void release(KernelThread thread, int index) {
        if (!thread.locks.has(index, LockStack.RECURSIVE)) {
            unlock(thread, thread.locks.ref(index));
        }
        thread.locks.remove(index);
    }

    private void unlock(KernelThread thread, int ref) {
        long header = ObjectLayout.address(ref);
        int word = Memory.getInt(header) & ~CONTENDED;
        if (!Memory.compareAndSetInt(header, word, word & ~LOCKED)) {
            lot.releaseToNext(thread, ref);
        }
    }

    @Override
    public boolean holds(GuestThread thread, int ref) {
        return ((KernelThread) thread).locks.find(ref) >= 0;
    }

    @Override
    public void await(GuestThread owner, Handle object, long millis) {
        KernelThread thread = (KernelThread) owner;
        if (millis < 0) {
            throw thread.raise(IllegalArgumentException.class, "timeout value is negative");
        }
        requireOwner(thread, object);
        ThreadObjects objects = threads.objects();
        thread.notified = false;
        if (!objects.isInterrupted(thread.threadObject)) {
            thread.waitedCount++;
            objects.setStatus(thread.threadObject, millis == 0 ? ThreadObjects.WAITING : ThreadObjects.TIMED_WAITING);
            lot.queueForSignal(thread, object.ref());
            unlock(thread, object.ref());
            awaitSignal(thread, TimeUnit.MILLISECONDS.toNanos(millis));
            lot.stopAwaiting(thread, object.ref());
            acquire(thread);
            objects.setStatus(thread.threadObject, ThreadObjects.RUNNABLE);
        }
        // A signal wins over an interrupt, so that it is not lost.
        if (!thread.notified && objects.takeInterrupt(thread.threadObject)) {
            throw thread.raise(InterruptedException.class, null);
        }
    }

    private void awaitSignal(KernelThread thread, long nanos) {
        long start = scheduler.nanoTime();
        long left = nanos;
        while ((nanos == 0 || left > 0)
                && !thread.notified
                && !threads.objects().isInterrupted(thread.threadObject)) {
            thread.block(nanos == 0 ? 0 : left);
            left = nanos - (scheduler.nanoTime() - start);
        }
    }

    @Override
    public void signal(GuestThread thread, Handle object, boolean all) {
        requireOwner(thread, object);
        lot.signal((KernelThread) thread, object.ref(), all, threads.objects());
    }

    private void requireOwner(GuestThread thread, Handle object) {
        if (!holds(thread, object.nonNull())) {
            throw thread.raise(IllegalMonitorStateException.class, NOT_OWNER);
        }
    }

    @Override
    public Usage usage(GuestThread user) {
        KernelThread thread = (KernelThread) user;
        List<Integer> held = new ArrayList<>();
        for (int i = 0; i < thread.locks.size; i++) {
            held.add(thread.locks.ref(i));
        }
        return new Usage(held, thread.entering, thread.awaiting, thread.blockedCount, thread.waitedCount);
    }
}
