package vm.jit.runtime;

import java.util.BitSet;
import vm.api.model.GuestMethod;
import vm.jit.ir.Trap;

/** What the compiler remembers of one method, whether it compiles the method itself or inlines it. */
public final class History {
    private static final int REASONS = Trap.Reason.values().length;

    private final BitSet traps = new BitSet(0);

    /** The size of its latest graph, or 0. Only the compiler's thread uses this. */
    public int graphSize;

    public static History of(GuestMethod method) {
        return method.attachment(History.class, _ -> new History());
    }

    /** Returns whether the trap is news. */
    public synchronized boolean record(Trap trap) {
        boolean isNew = !hasTrapped(trap.bci(), trap.reason());
        traps.set(trap.bci() * REASONS + trap.reason().ordinal());
        return isNew;
    }

    public synchronized boolean hasTrapped(int bci, Trap.Reason reason) {
        return traps.get(bci * REASONS + reason.ordinal());
    }
}
