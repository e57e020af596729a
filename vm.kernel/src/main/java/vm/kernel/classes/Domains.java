package vm.kernel.classes;

import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import vm.api.gc.ReferenceUpdater;
import vm.kernel.boot.Kernel;
import vm.kernel.heap.RecentRoots;

/** The classes' side of a collection: their roots, and unloading. Only running threads add to it, so pauses need no lock. */
@Singleton
public final class Domains {
    final Domain permanent;

    private final Kernel kernel;
    private final RecentRoots recent;
    private final List<Domain> unloadable = new ArrayList<>();

    @Inject
    Domains(Kernel kernel, RecentRoots recent) {
        this.kernel = kernel;
        this.recent = recent;
        this.permanent = new Domain(recent, true);
    }

    synchronized Domain create() {
        Domain domain = new Domain(recent, false);
        // A trace that spans several pauses must not unload what was made while it ran.
        domain.reached = true;
        unloadable.add(domain);
        return domain;
    }

    public void startTrace(ReferenceUpdater updater) {
        for (Domain domain : unloadable) {
            domain.forgetReachedShapes();
            domain.reached = domain.pinned;
        }
        permanent.visit(updater);
        for (Domain domain : unloadable) {
            if (domain.pinned) {
                domain.visit(updater);
            }
        }
    }

    public boolean visitNewlyReached(IntPredicate isLive, ReferenceUpdater updater) {
        boolean any = false;
        for (Domain domain : unloadable) {
            if (!domain.reached && domain.isReachable(isLive)) {
                domain.reached = true;
                domain.visit(updater);
                any = true;
            }
        }
        return any;
    }

    public void visitAll(ReferenceUpdater updater) {
        permanent.visit(updater);
        for (Domain domain : unloadable) {
            domain.visit(updater);
        }
    }

    public void unloadUnreached() {
        for (Domain domain : unloadable) {
            if (!domain.reached) {
                domain.classes.forEach(kernel.classMaker()::unload);
                if (domain.namespace != null) {
                    kernel.classes().forget(domain.namespace);
                }
                domain.dropRoots();
            }
        }
        unloadable.removeIf(domain -> !domain.reached);
    }
}
