package vm.interp.threaded;

import org.jspecify.annotations.Nullable;
import vm.api.memory.Memory;
import vm.api.model.Kind;
import vm.api.runtime.GuestThread;

/** Ends a method. The dispatch loop knows this class, so returning a leaf or a field costs no dispatch. */
final class Exit extends Node {
    /** Leaves with an exception pending, or with the result that is in the frame's first slot. */
    static final Exit FIRST_SLOT = new Exit(Operand.slot(0, Kind.LONG));

    private final @Nullable Node tree;
    private final @Nullable Site fieldSite;
    private final int slot;
    private final int mask;

    /** Or the field's offset. */
    private final int addend;

    Exit(Operand result) {
        tree = result.isAffine() || result.isIntField() ? null : result.node();
        fieldSite = result.isIntField() ? result.site() : null;
        slot = result.slotOffset();
        mask = result.mask();
        addend = (int) result.bits;
    }

    @Override
    long eval(GuestThread thread, long fp) {
        Node value = tree;
        if (value != null) {
            return value.eval(thread, fp);
        }
        long bits = Memory.getLong(fp + slot);
        return fieldSite == null ? (bits & mask) + addend : Fields.getInt(thread, fp, (int) bits, addend, fieldSite);
    }

    @Override
    Node run(GuestThread thread, long fp) {
        return this;
    }
}
