package vm.kernel.heap;

import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import vm.api.gc.ReferenceObjects;
import vm.api.gc.ReferenceUpdater;
import vm.api.memory.Memory;
import vm.api.memory.ObjectLayout;
import vm.api.model.GuestClass;
import vm.api.runtime.GuestThread;
import vm.api.runtime.Heap;
import vm.kernel.boot.Kernel;
import vm.kernel.threads.KernelThread;

/** The references that the collector has cleared, on their way to the library's Reference Handler. */
@Singleton
public final class PendingReferences implements ReferenceObjects {
    private static final int INITIAL_CAPACITY = 64;

    private final Kernel kernel;
    private int[] references = new int[INITIAL_CAPACITY];
    private volatile int count;
    private volatile @Nullable KernelThread handler;
    private @Nullable GuestClass softReference;
    private int referentOffset;
    private int nextOffset;
    private int discoveredOffset;
    private int timestampOffset;
    private int clockOffset;
    private long softClock;

    @Inject
    PendingReferences(Kernel kernel) {
        this.kernel = kernel;
    }

    /** Must happen before the first {@code Reference} is made. */
    public void learnLayout(GuestThread thread) {
        GuestClass soft = kernel.classes().boot(thread, "java/lang/ref/SoftReference");
        referentOffset = soft.field("referent").offset();
        nextOffset = soft.field("next").offset();
        discoveredOffset = soft.field("discovered").offset();
        timestampOffset = soft.field("timestamp").offset();
        clockOffset = soft.field("clock").offset();
        softReference = soft;
    }

    @Override
    public int referentOffset() {
        return referentOffset;
    }

    @Override
    public int nextOffset() {
        return nextOffset;
    }

    @Override
    public int timestampOffset() {
        return timestampOffset;
    }

    @Override
    public long softClock() {
        return softClock;
    }

    @Override
    public synchronized void enqueue(int reference) {
        if (count == references.length) {
            references = Arrays.copyOf(references, 2 * count);
        }
        references[count++] = reference;
    }

    void update(ReferenceUpdater updater) {
        for (int i = 0; i < count; i++) {
            references[i] = updater.update(references[i]);
        }
    }

    void endPause() {
        softClock = (kernel.scheduler().nanoTime() - kernel.lifecycle().startNanos()) / 1_000_000;
        if (softReference != null) {
            Memory.putLong(ObjectLayout.address(softReference.statics().ref) + clockOffset, softClock);
        }
        if (isAny() && handler instanceof KernelThread waiting) {
            waiting.wake();
        }
    }

    boolean isAny() {
        return count > 0;
    }

    void await(KernelThread thread) {
        handler = thread;
        while (!isAny()) {
            thread.block(0);
        }
    }

    /** Chains them all, and returns the first. */
    synchronized int take(Heap heap) {
        int head = 0;
        for (int i = 0; i < count; i++) {
            heap.store(references[i], discoveredOffset, head);
            head = references[i];
        }
        count = 0;
        references = new int[INITIAL_CAPACITY];
        return head;
    }
}
