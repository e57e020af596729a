package vm.api.runtime;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import vm.api.memory.ObjectLayout;
import vm.api.model.GuestClass;

/** One VM's classes, by the id in an object's header. Ids are never reused, so a cache may be keyed on them. */
public final class ClassTable {
    // Not volatile, which would be a barrier to the host's compiler in every type check. A miss reads again.
    private @Nullable GuestClass[] table = new GuestClass[4096];

    /** The class of an object that is not null. */
    public GuestClass classOf(int ref) {
        return get(ObjectLayout.classId(ref));
    }

    /** The class of an id that some live object has. */
    public GuestClass get(int id) {
        @Nullable GuestClass[] known = table;
        GuestClass type = id < known.length ? known[id] : null;
        return type != null ? type : Objects.requireNonNull(find(id), "no class has this object's id");
    }

    /** Null if the class has been unloaded. */
    public synchronized @Nullable GuestClass find(int id) {
        return id < table.length ? table[id] : null;
    }

    /** For the kernel alone. */
    public synchronized void put(int id, @Nullable GuestClass type) {
        if (id >= table.length) {
            table = Arrays.copyOf(table, 2 * id);
        }
        table[id] = type;
    }
}
