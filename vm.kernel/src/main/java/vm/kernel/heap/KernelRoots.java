package vm.kernel.heap;

import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.function.IntPredicate;
import vm.api.gc.ReferenceUpdater;
import vm.api.gc.Roots;
import vm.api.runtime.StackCursor;
import vm.kernel.boot.Kernel;
import vm.kernel.threads.KernelThread;

/** Gathers the roots from threads, classes, strings and cleared references. */
@Singleton
final class KernelRoots implements Roots {
    private final Kernel kernel;
    private final RecentRoots recent;
    private final PendingReferences pending;

    @Inject
    KernelRoots(Kernel kernel, RecentRoots recent, PendingReferences pending) {
        this.kernel = kernel;
        this.recent = recent;
        this.pending = pending;
    }

    @Override
    public void visitStrong(ReferenceUpdater updater) {
        kernel.domains().startTrace(updater);
        for (KernelThread thread : kernel.safepoints().threads()) {
            for (StackCursor frames = thread.stack(); frames.next(); ) {
                frames.method().owner().shape().reached = true;
            }
        }
        visitThreads(updater);
        pending.update(updater);
    }

    @Override
    public boolean visitReachedClasses(IntPredicate isLive, ReferenceUpdater updater) {
        return kernel.domains().visitNewlyReached(isLive, updater);
    }

    @Override
    public void sweepWeak(ReferenceUpdater survivor) {
        kernel.strings().update(survivor);
        kernel.domains().unloadUnreached();
        recent.forgetDropped();
    }

    @Override
    public void visitAll(ReferenceUpdater updater) {
        visitThreads(updater);
        pending.update(updater);
        kernel.domains().visitAll(updater);
        kernel.strings().update(updater);
    }

    @Override
    public void visitRecent(ReferenceUpdater updater, IntPredicate isOld) {
        visitThreads(updater);
        pending.update(updater);
        recent.visit(updater, isOld);
    }

    void visitThreads(ReferenceUpdater updater) {
        for (KernelThread thread : kernel.safepoints().threads()) {
            thread.updateRoots(updater);
        }
    }
}
