package vm.natives.lang;

import vm.api.gc.Barriers;
import vm.api.memory.ObjectLayout;
import vm.api.model.GuestClass;
import vm.api.natives.Intrinsic;
import vm.api.runtime.GuestThread;
import vm.natives.binding.NativeContext;
import vm.natives.binding.Shared;

/** Makes arrays for intrinsics, which cannot wait for a collection: each method gives an array or declines. */
@Shared
public final class ArrayMaker {
    /** Larger arrays are left to the kernel, which knows the limits. */
    private static final long MAX_BYTES = 1 << 20;

    private final Barriers barriers;

    public ArrayMaker(NativeContext context) {
        this.barriers = context.vm().heap().barriers();
    }

    public long allocate(GuestThread thread, GuestClass arrayClass, int length) {
        long bytes = ObjectLayout.arraySize(length, arrayClass.shape().elementShift);
        if (length < 0 || bytes > MAX_BYTES) {
            return Intrinsic.DECLINED;
        }
        long address = thread.allocator.tryAllocate((int) bytes);
        return address == 0 ? Intrinsic.DECLINED : ObjectLayout.formatArray(address, arrayClass.id(), length);
    }

    /** A new array that starts with the source's elements from an index in it, which must all suit the new array. */
    public long copy(GuestThread thread, int source, int from, int length, GuestClass arrayClass) {
        long copy = allocate(thread, arrayClass, length);
        if (copy != Intrinsic.DECLINED) {
            int count = Math.min(length, ObjectLayout.length(source) - from);
            ArrayCopy.elements(barriers, arrayClass.shape(), source, from, (int) copy, 0, count);
        }
        return copy;
    }
}
