package vm.jit.runtime;

import vm.api.memory.ObjectLayout;
import vm.api.model.GuestClass;
import vm.api.runtime.GuestThread;

/** What one allocation site makes. A record, so that the host folds its fields. */
public record Allocation(GuestClass type, int classId, int size, int elementShift) {
    public static Allocation of(GuestClass type) {
        return new Allocation(type, type.id(), type.shape().instanceSize, type.shape().elementShift);
    }

    /** Allocates with a new buffer if that takes no collection, and else returns 0. */
    int tryRefill(GuestThread thread, int length) {
        if (length < 0) {
            return 0;
        }
        long address = thread.allocator.allocate(size != 0 ? size : ObjectLayout.arraySize(length, elementShift));
        if (address == 0) {
            return 0;
        }
        return size != 0 ? ObjectLayout.format(address, classId) : ObjectLayout.formatArray(address, classId, length);
    }
}
