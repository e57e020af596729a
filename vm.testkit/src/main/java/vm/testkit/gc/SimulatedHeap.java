package vm.testkit.gc;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.Supplier;
import java.util.stream.Stream;
import vm.api.gc.Allocator;
import vm.api.gc.Cause;
import vm.api.gc.Collected;
import vm.api.gc.Collector;
import vm.api.gc.CollectorProvider;
import vm.api.gc.SpaceUsage;
import vm.api.memory.Memory;
import vm.api.memory.ObjectLayout;
import vm.api.plugin.Options;

/**
 * Drives a collector as the kernel would, with no VM. {@link Mutator}s change the heap and a model of it together, and
 * after every pause the two are compared. A difference is an {@link AssertionError} that names the slot and the pause.
 */
public final class SimulatedHeap implements AutoCloseable {
    final Collector collector;

    private final SimulatedWorld world;
    private final SimulatedRoots roots;
    private final ReentrantReadWriteLock safepoint = new ReentrantReadWriteLock();
    private final List<Allocator> allocators = new CopyOnWriteArrayList<>();
    private final AtomicInteger lastId = new AtomicInteger();
    private final Map<Integer, ModelObject> activeReferences = new ConcurrentHashMap<>();
    private final Set<ModelObject> enqueued = new HashSet<>();
    private final List<Collected> pauses = new ArrayList<>();

    /** The options are as for {@code --set}, and must include {@code heap.max}. */
    public SimulatedHeap(CollectorProvider provider, Map<String, String> options) {
        world = new SimulatedWorld(new Options(options), () -> collect(Cause.COLLECTOR));
        roots = world.roots;
        collector = provider.create(world);
    }

    /** Makes the means by which one thread uses the heap. */
    public Mutator newMutator() {
        return stopped(() -> {
            allocators.add(collector.newAllocator());
            return new Mutator(this, allocators.getLast());
        });
    }

    /** Makes a strong root, null at first. */
    public Held newRoot() {
        Held root = new Held(ObjectLayout.NULL, null);
        stopped(() -> roots.strong.add(root));
        return root;
    }

    /** Makes a root that never changes, and that young collections stop visiting once its object is old. */
    public Held newConstant(Held value) {
        Held root = new Held(value.ref, value.object);
        roots.addConstant(root);
        return root;
    }

    /** Makes a root that turns null when its object dies, as an interned string's does. */
    public Held newWeakRoot(Held value) {
        Held root = new Held(value.ref, value.object);
        roots.weak.add(root);
        return root;
    }

    /** Loads {@link Type#UNLOADABLE}, which keeps both objects alive while it has an instance or its loader lives. */
    public void defineUnloadable(Held loader, Held statics) {
        roots.defineClass(new Held(loader.ref, loader.object), new Held(statics.ref, statics.object));
    }

    public boolean isUnloadableLoaded() {
        return !roots.ofClass.isEmpty();
    }

    /** Ages all soft references. */
    public void advanceSoftClock(long millis) {
        roots.softClock += millis;
    }

    /** Whether the collector has cleared or deactivated a {@code Reference}, and said so. */
    public boolean wasEnqueued(Held reference) {
        return enqueued.contains(reference.model());
    }

    public Collected collect(Cause cause) {
        return stopped(() -> pause(cause, 0));
    }

    /** What each pause so far has done. */
    public List<Collected> pauses() {
        return stopped(() -> List.copyOf(pauses));
    }

    public long used() {
        return collector.spaces().stream().mapToLong(SpaceUsage::used).sum();
    }

    public long committed() {
        return collector.spaces().stream().mapToLong(SpaceUsage::committed).sum();
    }

    /** Compares the heap with the model now. */
    public void verify() {
        stopped(() -> verify("between pauses"));
    }

    @Override
    public void close() {
        collector.close();
    }

    ModelObject newObject(Type type, int length) {
        ModelObject object = new ModelObject(lastId.incrementAndGet(), type, world.classId(type), length);
        if (type.isReference()) {
            activeReferences.put(object.id, object);
        }
        return object;
    }

    /** Runs a step of the program, during which there is no pause. */
    <T> T running(Supplier<T> step) {
        return holding(safepoint.readLock(), step);
    }

    <T> T stopped(Supplier<T> operation) {
        return holding(safepoint.writeLock(), operation);
    }

    /** The world must be stopped. */
    Collected pause(Cause cause, long wanted) {
        allocators.forEach(Allocator::retire);
        Collected collected = collector.collect(cause, wanted);
        pauses.add(collected);
        String when = "after pause " + pauses.size() + " (" + collected.kind() + ", " + cause + ")";
        noteLosses(when);
        verify(when);
        if (committed() > world.maxHeap()) {
            throw new AssertionError(when + ", the spaces exceed the largest heap: " + collector.spaces());
        }
        return collected;
    }

    private ModelCheck verify(String when) {
        ModelCheck check = new ModelCheck(collector, when);
        check.checkFrom(concat(roots.strong, roots.constants, roots.weak, roots.ofClass));
        return check;
    }

    /** Brings the model up to date with what the collector let go, if it was entitled to. */
    private void noteLosses(String when) {
        List<Held> droppedRoots = roots.weak.stream()
                .filter(root -> root.isNull() && root.object != null)
                .toList();
        if (roots.pending.isEmpty() && droppedRoots.isEmpty()) {
            return;
        }
        Set<ModelObject> strong = ModelCheck.stronglyReachable(concat(roots.strong, roots.constants));
        for (Held root : droppedRoots) {
            require(!strong.contains(root.object), when + ", a weak root to the live " + root.object + " is gone");
            root.drop();
        }
        for (Held root : roots.pending) {
            noteEnqueued(root.ref, strong, when);
        }
        roots.pending.clear();
    }

    private void noteEnqueued(int ref, Set<ModelObject> strong, String when) {
        long address = ObjectLayout.address(ref);
        ModelObject reference = collector.contains(address)
                ? activeReferences.remove(Memory.getInt(address + ObjectLayout.HASH_OFFSET))
                : null;
        if (reference == null) {
            throw new AssertionError(when + ", an enqueued object is no active Reference, or is at its old address");
        }
        require(
                !strong.contains(reference.slots[ModelObject.REFERENT]),
                when + ", " + reference + " was enqueued though its referent is strongly reachable");
        if (reference.type == Type.FINAL) {
            reference.slots[ModelObject.NEXT] = reference;
        } else {
            reference.slots[ModelObject.REFERENT] = null;
        }
        enqueued.add(reference);
    }

    private static void require(boolean condition, String message) {
        if (!condition) {
            throw new AssertionError(message);
        }
    }

    @SafeVarargs
    @SuppressWarnings("varargs")
    private static List<Held> concat(List<Held>... groups) {
        return Stream.of(groups).flatMap(List::stream).toList();
    }

    private static <T> T holding(Lock lock, Supplier<T> action) {
        lock.lock();
        try {
            return action.get();
        } finally {
            lock.unlock();
        }
    }
}
