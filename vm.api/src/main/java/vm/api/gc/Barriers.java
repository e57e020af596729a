package vm.api.gc;

import java.util.Set;
import vm.api.memory.Memory;
import vm.api.memory.ObjectLayout;

/**
 * Every access to a reference in the heap. The defaults are the plain accesses; a collector overrides some and says so
 * in {@link #needs}, and engines may skip the rest. A barrier never reaches a safepoint. Null is always stored as 0, and
 * roots hold plain references. For a volatile access the caller adds the fences.
 *
 * <p>Compiled code holds this object as a constant. Make it a record, and the host folds its fields too.
 */
public interface Barriers {
    @SuppressWarnings("ClassInitializationDeadlock") // nothing else makes a Plain
    Barriers NONE = new Plain();

    /** Which barriers differ from the plain access. */
    enum Need {
        /** {@link #load} and {@link #loadReferent}. */
        LOAD,
        /** {@link #store}, {@link #compareAndExchange} and {@link #copy}. */
        STORE
    }

    Set<Need> needs();

    /** Reads the reference at {@code slot}, an address inside the object {@code holder}. */
    default int load(int holder, long slot) {
        return Memory.getInt(slot);
    }

    /** Reads for {@code Reference.get}, which makes the referent strongly reachable. Never skipped. */
    default int loadReferent(int holder, long slot) {
        return load(holder, slot);
    }

    default void store(int holder, long slot, int value) {
        Memory.putInt(slot, value);
    }

    /** Stores atomically if the slot holds {@code expected}, and returns what it held. */
    default int compareAndExchange(int holder, long slot, int expected, int value) {
        return Memory.compareAndExchangeInt(slot, expected, value);
    }

    /** Copies adjacent references, for array copies and clones. The ranges may overlap. */
    default void copy(int source, long from, int target, long to, int count) {
        Memory.copy(from, to, (long) count * ObjectLayout.REFERENCE_SIZE);
    }

    /** No barriers at all. */
    record Plain() implements Barriers {
        @Override
        public Set<Need> needs() {
            return Set.of();
        }
    }
}
