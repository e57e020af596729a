package vm.interp.threaded;

import org.jspecify.annotations.Nullable;
import vm.api.memory.Memory;
import vm.api.model.Kind;
import vm.api.runtime.GuestThread;

/** Ends a method. The dispatch loop knows this class, so returning a slot or a constant costs no dispatch. */
final class Exit extends Node {
    /** Leaves with an exception pending, or with the result that is in the frame's first slot. */
    static final Exit FIRST_SLOT = new Exit(Operand.slot(0, Kind.LONG));

    private final @Nullable Node tree;
    private final int slot;
    private final int mask;
    private final int addend;

    Exit(Operand result) {
        tree = result.isAffine() ? null : result.node();
        slot = result.slotOffset();
        mask = result.mask();
        addend = (int) result.bits;
    }

    @Override
    long eval(GuestThread thread, long fp) {
        Node value = tree;
        return value != null ? value.eval(thread, fp) : (Memory.getLong(fp + slot) & mask) + addend;
    }

    @Override
    Node run(GuestThread thread, long fp) {
        return this;
    }
}
