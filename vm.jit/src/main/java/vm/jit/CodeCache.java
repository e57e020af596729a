package vm.jit;

import java.util.HashMap;
import java.util.Map;
import vm.api.model.GuestClass;

/** Counts the host bytecode that is in use. The host frees a generated class once nothing refers to it. */
final class CodeCache {
    private final Map<GuestClass, Map<EntryPoint, Integer>> sizes = new HashMap<>();
    private final long capacity;
    private long used;

    CodeCache(long capacity) {
        this.capacity = capacity;
    }

    /** Makes room for an entry point's code, in place of any earlier version, or returns false. */
    synchronized boolean reserve(EntryPoint entry, int bytes) {
        Map<EntryPoint, Integer> ofClass = sizes.computeIfAbsent(entry.method.owner(), _ -> new HashMap<>());
        Integer replaced = ofClass.remove(entry);
        used -= replaced == null ? 0 : replaced;
        if (used + bytes > capacity) {
            return false;
        }
        used += bytes;
        ofClass.put(entry, bytes);
        return true;
    }

    synchronized void forget(GuestClass unloaded) {
        Map<EntryPoint, Integer> ofClass = sizes.remove(unloaded);
        if (ofClass != null) {
            ofClass.values().forEach(bytes -> used -= bytes);
        }
    }
}
