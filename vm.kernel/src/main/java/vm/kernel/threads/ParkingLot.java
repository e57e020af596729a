package vm.kernel.threads;

import static vm.api.memory.ObjectLayout.CONTENDED;
import static vm.api.memory.ObjectLayout.LOCKED;

import java.util.ArrayList;
import java.util.List;
import vm.api.memory.Memory;
import vm.api.memory.ObjectLayout;
import vm.api.runtime.Heap;

/**
 * The threads that wait for monitors, queued by the object's identity hash. Only waiting threads take up room here, so a
 * monitor needs no more than two header bits and the collector has nothing to clean. Callers are running, and no method
 * reaches a safepoint.
 */
final class ParkingLot {
    private static final int BUCKETS = 256;

    private final Heap heap;
    private final List<List<KernelThread>> buckets = new ArrayList<>();

    ParkingLot(Heap heap) {
        this.heap = heap;
        for (int i = 0; i < BUCKETS; i++) {
            buckets.add(new ArrayList<>());
        }
    }

    /** Queues a thread for the object that it is entering, unless that lock has just become free. */
    boolean queueForEntry(KernelThread thread) {
        long header = ObjectLayout.address(thread.entering);
        List<KernelThread> bucket = bucket(thread, thread.entering);
        synchronized (bucket) {
            int word = Memory.getIntVolatile(header);
            if ((word & LOCKED) == 0 || !Memory.compareAndSetInt(header, word, word | CONTENDED)) {
                return false;
            }
            thread.queued = true;
            bucket.add(thread);
            return true;
        }
    }

    /** Releases a contended lock, and wakes the thread that has waited longest to try for it. */
    void releaseToNext(KernelThread owner, int ref) {
        long header = ObjectLayout.address(ref);
        List<KernelThread> bucket = bucket(owner, ref);
        KernelThread next = null;
        synchronized (bucket) {
            int first = findEntering(bucket, ref, 0);
            if (first >= 0) {
                next = bucket.remove(first);
            }
            int remaining = first >= 0 && findEntering(bucket, ref, first) >= 0 ? CONTENDED : 0;
            Memory.putIntVolatile(header, (Memory.getInt(header) & ~(LOCKED | CONTENDED)) | remaining);
        }
        if (next != null) {
            next.queued = false;
            next.wake();
        }
    }

    /** Adds the lock's owner to the wait set. */
    void queueForSignal(KernelThread owner, int ref) {
        List<KernelThread> bucket = bucket(owner, ref);
        synchronized (bucket) {
            owner.awaiting = ref;
            owner.notified = false;
            owner.queued = true;
            bucket.add(owner);
        }
    }

    /** Takes a thread out of the wait set, unless a signal has come first. Either way it is then entering. */
    void stopAwaiting(KernelThread thread, int ref) {
        List<KernelThread> bucket = bucket(thread, ref);
        synchronized (bucket) {
            if (!thread.notified) {
                bucket.remove(thread);
                thread.queued = false;
                thread.entering = ref;
                thread.awaiting = 0;
            }
        }
    }

    /** Moves threads from the wait set to the entry queue. They sleep on until the owner releases the lock. */
    void signal(KernelThread owner, int ref, boolean all, ThreadObjects objects) {
        long header = ObjectLayout.address(ref);
        if (Memory.getInt(header + ObjectLayout.HASH_OFFSET) == 0) {
            return; // No thread has ever queued for it.
        }
        List<KernelThread> bucket = bucket(owner, ref);
        synchronized (bucket) {
            for (KernelThread waiter : bucket) {
                if (waiter.awaiting == ref) {
                    waiter.awaiting = 0;
                    waiter.entering = ref;
                    waiter.notified = true;
                    objects.setStatus(waiter.threadObject, ThreadObjects.BLOCKED);
                    Memory.putIntVolatile(header, Memory.getInt(header) | CONTENDED);
                    if (!all) {
                        return;
                    }
                }
            }
        }
    }

    private static int findEntering(List<KernelThread> bucket, int ref, int from) {
        for (int i = from; i < bucket.size(); i++) {
            if (bucket.get(i).entering == ref) {
                return i;
            }
        }
        return -1;
    }

    private List<KernelThread> bucket(KernelThread thread, int ref) {
        return buckets.get(heap.identityHash(thread, ref) & (BUCKETS - 1));
    }
}
