package vm.testkit.gc;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import vm.api.gc.ReferenceObjects;
import vm.api.gc.ReferenceUpdater;
import vm.api.gc.Roots;
import vm.api.gc.Shape;

/** Roots of every sort that the kernel has, and the queue of cleared references. */
final class SimulatedRoots implements Roots, ReferenceObjects {
    final List<Held> strong = new ArrayList<>();
    final List<Held> weak = new ArrayList<>();
    final List<Held> constants = new ArrayList<>();
    final List<Held> pending = new ArrayList<>();

    /** The loader and the statics of the one unloadable class, while that is loaded. */
    final List<Held> ofClass = new ArrayList<>();

    long softClock;

    private final List<Held> recentConstants = new ArrayList<>();
    private final Shape unloadable;
    private @Nullable Held loader;
    private boolean classIsReached;

    SimulatedRoots(Shape unloadable) {
        this.unloadable = unloadable;
    }

    void addConstant(Held constant) {
        constants.add(constant);
        recentConstants.add(constant);
    }

    void defineClass(Held newLoader, Held statics) {
        loader = newLoader;
        ofClass.addAll(List.of(newLoader, statics));
    }

    @Override
    public void visitStrong(ReferenceUpdater updater) {
        unloadable.reached = false;
        classIsReached = false;
        visit(List.of(strong, constants, pending), updater);
    }

    @Override
    public boolean visitReachedClasses(IntPredicate isLive, ReferenceUpdater updater) {
        if (loader == null || classIsReached || !(unloadable.reached || isLive.test(loader.ref))) {
            return false;
        }
        classIsReached = true;
        visit(List.of(ofClass), updater);
        return true;
    }

    @Override
    public void sweepWeak(ReferenceUpdater survivor) {
        visit(List.of(weak), survivor);
        if (!classIsReached) {
            loader = null;
            ofClass.clear();
        }
    }

    @Override
    public void visitAll(ReferenceUpdater updater) {
        visit(List.of(strong, constants, pending, weak, ofClass), updater);
    }

    @Override
    public void visitRecent(ReferenceUpdater updater, IntPredicate isOld) {
        visit(List.of(strong, recentConstants, pending, weak, ofClass), updater);
        recentConstants.removeIf(constant -> isOld.test(constant.ref));
    }

    @Override
    public int referentOffset() {
        return Type.REFERENT;
    }

    @Override
    public int nextOffset() {
        return Type.NEXT;
    }

    @Override
    public int timestampOffset() {
        return Type.TIMESTAMP;
    }

    @Override
    public long softClock() {
        return softClock;
    }

    @Override
    public void enqueue(int reference) {
        pending.add(new Held(reference, null));
    }

    private static void visit(List<List<Held>> groups, ReferenceUpdater updater) {
        groups.forEach(group -> group.forEach(root -> root.update(updater)));
    }
}
