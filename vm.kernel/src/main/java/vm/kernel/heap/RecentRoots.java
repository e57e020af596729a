package vm.kernel.heap;

import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import vm.api.gc.ReferenceUpdater;
import vm.api.runtime.Root;

/**
 * Makes roots, and remembers those whose object may still be young, so that a minor collection need not visit the
 * constants of every class. A dropped root is set to 0.
 */
@Singleton
public final class RecentRoots {
    private final List<Root> recent = new ArrayList<>();

    @Inject
    RecentRoots() {}

    public synchronized Root create(int ref) {
        Root root = new Root(ref);
        recent.add(root);
        return root;
    }

    synchronized void visit(ReferenceUpdater updater, IntPredicate isOld) {
        int kept = 0;
        for (int i = 0; i < recent.size(); i++) {
            Root root = recent.get(i);
            if (root.ref != 0) {
                root.ref = updater.update(root.ref);
                if (!isOld.test(root.ref)) {
                    recent.set(kept++, root);
                }
            }
        }
        recent.subList(kept, recent.size()).clear();
    }

    synchronized void forgetDropped() {
        recent.removeIf(root -> root.ref == 0);
    }
}
