package vm.jit.parse;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import vm.jit.ir.Location;
import vm.jit.ir.Node;
import vm.jit.ir.ObjectType;

/**
 * Numbers all that can be known at some point of the graph: that a value has been computed, that a comparison holds, that
 * memory holds a value, or that an object has a type. What a path knows is then a bit set, cheap to copy and intersect.
 */
final class Facts {
    /** Names a computation. Parts are compared by identity. */
    static final class Key {
        private final Object what;
        private final @Nullable Object subject;
        private final long bits;
        private final Node[] inputs;

        Key(Object what, @Nullable Object subject, long bits, Node... inputs) {
            this.what = what;
            this.subject = subject;
            this.bits = bits;
            this.inputs = inputs;
        }

        @Override
        @SuppressWarnings("ReferenceEquality")
        public boolean equals(@Nullable Object other) {
            return other instanceof Key key
                    && what == key.what
                    && subject == key.subject
                    && bits == key.bits
                    && Arrays.equals(inputs, key.inputs);
        }

        @Override
        public int hashCode() {
            int hash = System.identityHashCode(what) + (int) bits;
            for (Node input : inputs) {
                hash = 31 * hash + input.id;
            }
            return hash;
        }
    }

    private record Entry<T>(int id, T value, @Nullable Entry<T> older) {}

    private final Map<Key, Entry<Node>> values = new HashMap<>();
    private final Map<Key, Integer> comparisons = new HashMap<>();
    private final Map<Node, Entry<ObjectType>> types = new HashMap<>();
    private final Map<Object, BitSet> byLocation = new HashMap<>();
    private final BitSet aboutMemory = new BitSet();
    private int count;

    @Nullable
    Node valueOf(Path path, Key key) {
        for (Entry<Node> entry = values.get(key); entry != null; entry = entry.older) {
            if (path.facts.get(entry.id)) {
                return entry.value;
            }
        }
        return null;
    }

    void addValue(Path path, Key key, Node value) {
        values.put(key, new Entry<>(count, value, values.get(key)));
        path.facts.set(count++);
    }

    void addContents(Path path, Location location, Key key, Node value) {
        aboutMemory.set(count);
        byLocation.computeIfAbsent(location.identity(), _ -> new BitSet()).set(count);
        addValue(path, key, value);
    }

    void forgetContents(Path path, Location location) {
        BitSet ids = byLocation.get(location.identity());
        if (ids != null) {
            path.facts.andNot(ids);
        }
    }

    void forgetMemory(Path path) {
        path.facts.andNot(aboutMemory);
    }

    boolean holds(Path path, Comparison test) {
        Integer id = comparisons.get(keyOf(test));
        return id != null && path.facts.get(id);
    }

    void add(Path path, Comparison test) {
        path.facts.set(comparisons.computeIfAbsent(keyOf(test), _ -> count++));
    }

    ObjectType typeOf(Path path, Node object) {
        ObjectType type = object.type;
        for (Entry<ObjectType> entry = types.get(object); entry != null; entry = entry.older) {
            if (path.facts.get(entry.id)) {
                type = entry.value.and(type);
            }
        }
        return type;
    }

    void addType(Path path, Node object, ObjectType type) {
        types.put(object, new Entry<>(count, typeOf(path, object).and(type), types.get(object)));
        path.facts.set(count++);
    }

    private static Key keyOf(Comparison test) {
        return new Key(test.condition(), null, 0, test.left(), test.right());
    }
}
