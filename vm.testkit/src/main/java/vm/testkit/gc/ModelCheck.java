package vm.testkit.gc;

import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import vm.api.gc.Collector;
import vm.api.memory.ObjectLayout;

/** Walks the heap and the model side by side, and throws at the first difference. */
final class ModelCheck {
    private final Collector collector;
    private final String when;
    private final Map<ModelObject, Integer> places = new IdentityHashMap<>();
    private final ArrayDeque<Map.Entry<ModelObject, Integer>> unscanned = new ArrayDeque<>();

    ModelCheck(Collector collector, String when) {
        this.collector = collector;
        this.when = when;
    }

    /** The objects that no collection may take for dead. */
    static Set<ModelObject> stronglyReachable(List<Held> roots) {
        Set<ModelObject> reached = new HashSet<>();
        ArrayDeque<ModelObject> open = new ArrayDeque<>();
        for (Held root : roots) {
            if (root.object != null && reached.add(root.object)) {
                open.add(root.object);
            }
        }
        for (ModelObject object = open.poll(); object != null; object = open.poll()) {
            for (int i = 0; i < object.slots.length; i++) {
                ModelObject target = object.slots[i];
                if (target != null && object.isStrong(i) && reached.add(target)) {
                    open.add(target);
                }
            }
        }
        return reached;
    }

    void checkFrom(List<Held> roots) {
        for (Held root : roots) {
            check(root.ref, root.object, () -> "a root");
        }
        while (!unscanned.isEmpty()) {
            Map.Entry<ModelObject, Integer> next = unscanned.remove();
            scan(next.getKey(), next.getValue());
        }
    }

    /** Checks one reference, and the object that it leads to, but not that object's references. */
    void check(int ref, @Nullable ModelObject expected, Supplier<String> holder) {
        String difference = difference(ref, expected);
        if (difference != null) {
            throw new AssertionError(
                    when + ", " + holder.get() + " should refer to " + expected + " but refers to " + difference);
        }
    }

    private void scan(ModelObject object, int ref) {
        for (int i = 0; i < object.slots.length; i++) {
            int offset = object.type.slotOffset(i);
            int target = collector.barriers().load(ref, object.slot(ref, i));
            check(target, object.slots[i], () -> "the slot at offset " + offset + " of " + object);
        }
    }

    private @Nullable String difference(int ref, @Nullable ModelObject expected) {
        if (ref == ObjectLayout.NULL) {
            return expected == null ? null : "null";
        }
        if (expected == null) {
            return "something";
        }
        if (!collector.contains(ObjectLayout.address(ref))) {
            return "freed memory";
        }
        Integer known = places.putIfAbsent(expected, ref);
        if (known != null) {
            return known == ref ? null : "a second copy of it";
        }
        unscanned.add(Map.entry(expected, ref));
        return expected.differenceAt(ref);
    }
}
