package vm.api.gc;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import vm.api.memory.ObjectLayout;

/** One VM's shapes, by the class id in an object's header. Ids are never reused. */
public final class Shapes {
    private volatile @Nullable Shape[] table = new Shape[1024];
    private int lastId;

    /** Returns the new shape's class id, or 0 if all ids are spent. */
    public synchronized int add(Shape shape) {
        if (lastId == ObjectLayout.MAX_CLASS_ID) {
            return 0;
        }
        @Nullable Shape[] grown = ++lastId < table.length ? table : Arrays.copyOf(table, 2 * lastId);
        grown[lastId] = shape;
        table = grown;
        return lastId;
    }

    public synchronized void remove(int classId) {
        table[classId] = null;
    }

    public Shape of(int ref) {
        return Objects.requireNonNull(table[ObjectLayout.classId(ref)]);
    }

    /** The table itself, for a collector's inner loops. It is good until the pause ends, and not to be changed. */
    public @Nullable Shape[] byClassId() {
        return table;
    }
}
