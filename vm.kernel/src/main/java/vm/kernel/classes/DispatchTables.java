package vm.kernel.classes;

import org.jspecify.annotations.Nullable;
import vm.api.model.GuestMethod;

/**
 * One class's answers to {@link Selection}, remembered as calls ask for them: in a table by index for the methods of
 * classes, and in a hash table for those of interfaces. Threads race freely, since a lost entry is only worked out again.
 */
final class DispatchTables {
    private static final @Nullable GuestMethod[] NO_METHODS = {};
    private static final @Nullable Entry[] NO_ENTRIES = {null};

    private record Entry(
            RuntimeMethod resolved,
            GuestMethod selected,
            @Nullable Entry next) {}

    private @Nullable GuestMethod[] vtable = NO_METHODS;
    private @Nullable Entry[] itable = NO_ENTRIES;

    @SuppressWarnings("ReferenceEquality")
    @Nullable
    GuestMethod select(RuntimeClass type, RuntimeMethod resolved) {
        int index = resolved.vtableIndex;
        if (index >= 0) {
            @Nullable GuestMethod[] table = vtable;
            if (index < table.length && table[index] instanceof GuestMethod selected) {
                return selected;
            }
        } else {
            @Nullable Entry[] table = itable;
            for (Entry entry = table[resolved.selectorHash & (table.length - 1)]; entry != null; entry = entry.next) {
                if (entry.resolved == resolved) {
                    return entry.selected;
                }
            }
        }
        return selectAndRemember(type, resolved);
    }

    private @Nullable GuestMethod selectAndRemember(RuntimeClass type, RuntimeMethod resolved) {
        if (!resolved.isOverridable()) {
            return resolved;
        }
        GuestMethod selected = type.isSubtypeOf(resolved.owner()) ? Selection.select(type, resolved) : null;
        if (selected == null) {
            return null;
        }
        if (resolved.vtableIndex >= 0) {
            @Nullable GuestMethod[] table = vtable.length == 0 ? new GuestMethod[type.vtableSize] : vtable;
            table[resolved.vtableIndex] = selected;
            vtable = table;
        } else {
            @Nullable Entry[] table = itable.length == 1 ? new Entry[itableSize(type)] : itable;
            int bucket = resolved.selectorHash & (table.length - 1);
            table[bucket] = new Entry(resolved, selected, table[bucket]);
            itable = table;
        }
        return selected;
    }

    private static int itableSize(RuntimeClass type) {
        int methods = 2;
        for (RuntimeClass each : type.allInterfaces) {
            methods += each.methods().size();
        }
        return Integer.highestOneBit(methods) * 2;
    }
}
