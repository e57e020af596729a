package vm.kernel.heap;

import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.List;
import org.jspecify.annotations.Nullable;
import vm.api.event.GcPause;
import vm.api.gc.Cause;
import vm.api.gc.Collected;
import vm.api.gc.Collector;
import vm.api.gc.SpaceUsage;
import vm.api.plugin.CoreOptions;
import vm.api.runtime.Heap.PauseTotals;
import vm.kernel.boot.Kernel;
import vm.kernel.threads.KernelThread;

/** Stops the world for the collector, and does what every collection needs before and after. */
@Singleton
public final class Pauses {
    private final Kernel kernel;
    private final Collector collector;
    private final PendingReferences pending;
    private final Stress stress;
    private final MetadataReclaimer reclaimer = new MetadataReclaimer(System::gc);
    private final @Nullable HeapVerifier verifier;
    private volatile PauseTotals whole = new PauseTotals(0, 0);
    private volatile PauseTotals partial = new PauseTotals(0, 0);

    @Inject
    Pauses(Kernel kernel, Collector collector, PendingReferences pending, KernelWorld world) {
        this.kernel = kernel;
        this.collector = collector;
        this.pending = pending;
        this.stress = new Stress(kernel.options().get(CoreOptions.GC_STRESS));
        this.verifier = kernel.options().get(CoreOptions.HEAP_VERIFY) ? new HeapVerifier(world, collector) : null;
    }

    public Stress stress() {
        return stress;
    }

    PauseTotals totals(boolean wholeHeap) {
        return wholeHeap ? whole : partial;
    }

    void collect(@Nullable KernelThread thread, Cause cause) {
        kernel.safepoints().stopTheWorld(thread, () -> pause(cause, 0));
    }

    /** Allocates inside the pause, so that no other thread takes the room first. Returns 0 if there is none. */
    long collectAndAllocate(KernelThread thread, long bytes) {
        long[] address = {0};
        kernel.safepoints().stopTheWorld(thread, () -> {
            if (Stress.takeRequest(thread.allocator)) {
                pause(Cause.STRESS, bytes);
            }
            // Another thread may have collected while this one waited its turn.
            address[0] = thread.allocator.allocate(bytes);
            for (Cause cause : List.of(Cause.ALLOCATION, Cause.LAST_RESORT)) {
                if (address[0] == 0) {
                    pause(cause, bytes);
                    address[0] = thread.allocator.allocate(bytes);
                }
            }
        });
        return address[0];
    }

    private void pause(Cause cause, long wanted) {
        long start = kernel.scheduler().nanoTime();
        long number = whole.count() + partial.count();
        for (KernelThread thread : kernel.safepoints().threads()) {
            thread.allocator.retire();
        }
        boolean observed = kernel.events().isWanted(GcPause.class);
        List<SpaceUsage> before = observed ? collector.spaces() : List.of();
        verify("before", number);
        Collected collected = collector.collect(cause, wanted);
        verify("after", number);
        pending.endPause();
        long nanos = kernel.scheduler().nanoTime() - start;
        if (collected.wholeHeap()) {
            whole = new PauseTotals(whole.count() + 1, whole.nanos() + nanos);
        } else {
            partial = new PauseTotals(partial.count() + 1, partial.nanos() + nanos);
        }
        if (observed) {
            long sinceStart = start - kernel.lifecycle().startNanos();
            kernel.events().emit(new GcPause(number, cause, collected, sinceStart, nanos, before, collector.spaces()));
        }
        // An embedder's heap is the embedder's to manage.
        if (collected.wholeHeap() && kernel.environment().ownsProcess()) {
            reclaimer.afterUnloading(kernel.classes().statistics());
        }
    }

    private void verify(String when, long number) {
        String problem = verifier == null ? null : verifier.findProblem(when.equals("after"));
        if (problem != null) {
            throw kernel.lifecycle().abort("Heap verification failed " + when + " GC(" + number + "): " + problem);
        }
    }
}
