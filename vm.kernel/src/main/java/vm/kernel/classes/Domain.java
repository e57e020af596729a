package vm.kernel.classes;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import vm.api.gc.ReferenceUpdater;
import vm.api.runtime.Root;
import vm.kernel.heap.RecentRoots;

/** Classes that are unloaded together, with their roots: those of one loader, or one hidden class. */
final class Domain {
    final boolean permanent;
    final List<RuntimeClass> classes = new ArrayList<>();

    /** The namespace that goes when this domain does. */
    @Nullable
    KernelNamespace namespace;

    /** Keeps a hidden class's domain alive until it has a mirror. */
    volatile boolean pinned;

    boolean reached;

    private final RecentRoots recent;
    private final List<Root> roots = new ArrayList<>();
    private final Set<Domain> dependencies = new HashSet<>();

    Domain(RecentRoots recent, boolean permanent) {
        this.recent = recent;
        this.permanent = permanent;
    }

    synchronized Root retain(int ref) {
        if (ref == 0) {
            return new Root(0);
        }
        Root root = recent.create(ref);
        roots.add(root);
        return root;
    }

    synchronized void add(RuntimeClass type) {
        classes.add(type);
    }

    /** Keeps another domain's class loaded for as long as this domain is. */
    @SuppressWarnings("ReferenceEquality")
    synchronized void dependOn(RuntimeClass type) {
        Domain other = type.origin.domain();
        if (!other.permanent && other != this && dependencies.add(other)) {
            retain(type.mirror().ref);
        }
    }

    boolean isReachable(IntPredicate isLive) {
        if (namespace != null && isLive.test(namespace.loaderRef())) {
            return true;
        }
        for (RuntimeClass type : classes) {
            if (type.shape().reached
                    || (type.staticsShape != null && type.staticsShape.reached)
                    || (type.mirror != null && isLive.test(type.mirror.ref))) {
                return true;
            }
        }
        return false;
    }

    void forgetReachedShapes() {
        for (RuntimeClass type : classes) {
            type.shape().reached = false;
            if (type.staticsShape != null) {
                type.staticsShape.reached = false;
            }
        }
    }

    void visit(ReferenceUpdater updater) {
        for (Root root : roots) {
            root.ref = updater.update(root.ref);
        }
    }

    void dropRoots() {
        for (Root root : roots) {
            root.ref = 0;
        }
        roots.clear();
        dependencies.clear();
    }
}
