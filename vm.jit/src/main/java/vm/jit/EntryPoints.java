package vm.jit;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import vm.api.engine.Code;
import vm.api.model.GuestMethod;

/** The entry points of one method that have become hot. */
final class EntryPoints {
    private final Map<Integer, EntryPoint> byBci = new ConcurrentHashMap<>(2);
    private final GuestMethod method;
    private long nextTurn;

    private EntryPoints(GuestMethod method) {
        this.method = method;
    }

    static EntryPoints of(GuestMethod method) {
        return method.attachment(EntryPoints.class, EntryPoints::new);
    }

    EntryPoint at(int bci) {
        return byBci.computeIfAbsent(bci, _ -> new EntryPoint(method, bci));
    }

    @Nullable
    Code codeAt(int bci) {
        EntryPoint entry = byBci.get(bci);
        return entry == null ? null : entry.loopCode();
    }

    /** Lets the method's loops ask for one compilation in each period of backward branches, and one at a time. */
    synchronized boolean takeTurn(long backEdges, long period) {
        if (backEdges < nextTurn) {
            return false;
        }
        nextTurn = backEdges + period;
        for (EntryPoint entry : byBci.values()) {
            if (entry.isQueued()) {
                return false;
            }
        }
        return true;
    }
}
