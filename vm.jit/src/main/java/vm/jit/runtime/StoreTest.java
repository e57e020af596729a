package vm.jit.runtime;

import java.util.Objects;
import vm.api.model.GuestClass;
import vm.api.runtime.ClassTable;

/** The check of {@code aastore}, with a cache of the pairs of array class and value class that have passed it. */
@SuppressWarnings("ArrayRecordComponent") // A record, so that the host folds its fields.
public record StoreTest(ClassTable classes, long[] cache) {
    private static final int ENTRIES = 1024;

    public static StoreTest of(ClassTable classes) {
        return new StoreTest(classes, new long[ENTRIES]);
    }

    int answer(int arrayId, int valueId) {
        return cache[index(arrayId, valueId)] == pair(arrayId, valueId) ? 1 : learn(arrayId, valueId);
    }

    private int learn(int arrayId, int valueId) {
        GuestClass component = Objects.requireNonNull(classes.get(arrayId).componentType());
        if (valueId != 0 && !classes.get(valueId).isSubtypeOf(component)) {
            return 0;
        }
        cache[index(arrayId, valueId)] = pair(arrayId, valueId);
        return 1;
    }

    private static int index(int arrayId, int valueId) {
        return (arrayId * 33 + valueId) & (ENTRIES - 1);
    }

    private static long pair(int arrayId, int valueId) {
        return (long) arrayId << 32 | valueId;
    }
}
