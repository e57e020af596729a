package vm.kernel.link;

import vm.api.engine.Code;
import vm.api.engine.Frames;
import vm.api.model.GuestClass;
import vm.api.model.GuestMethod;
import vm.api.model.GuestMethod.HandlePrimitive;
import vm.api.runtime.GuestThread;
import vm.api.runtime.Heap;
import vm.api.runtime.Linker;

/** {@code invokeBasic} or a {@code linkTo} method. It has no frame: its target takes the arguments where they lie. */
final class PrimitiveCode extends Code {
    private final Linker linker;
    private final Heap heap;
    private final HandlePrimitive primitive;
    private final int memberSlot;

    PrimitiveCode(Linker linker, Heap heap, HandlePrimitive primitive, int memberSlot) {
        this.linker = linker;
        this.heap = heap;
        this.primitive = primitive;
        this.memberSlot = memberSlot;
    }

    @Override
    public long invoke(GuestThread thread, long fp) {
        if (primitive == HandlePrimitive.INVOKE_BASIC) {
            return linker.entryOf(Frames.getInt(fp, 0)).code.invoke(thread, fp);
        }
        GuestMethod target = linker.targetOf(Frames.getInt(fp, memberSlot));
        if (primitive == HandlePrimitive.LINK_TO_STATIC) {
            return target.code.invoke(thread, fp);
        }
        int receiver = Frames.getInt(fp, 0);
        if (receiver == 0) {
            return MethodCode.fail(thread, fp, NullPointerException.class, null);
        } else if (primitive == HandlePrimitive.LINK_TO_SPECIAL || !target.isOverridable()) {
            return target.code.invoke(thread, fp);
        }
        GuestClass type = heap.classOf(receiver);
        GuestMethod selected = primitive == HandlePrimitive.LINK_TO_VIRTUAL || type.isSubtypeOf(target.owner())
                ? type.select(target)
                : null;
        return selected != null ? selected.code.invoke(thread, fp) : failSelection(thread, fp, type, target);
    }

    private long failSelection(GuestThread thread, long fp, GuestClass receiver, GuestMethod target) {
        thread.top = fp;
        try (var _ = thread.scope()) {
            linker.selectionError(thread, receiver, target);
        }
        return 0;
    }
}
