package vm.natives.lang;

import vm.api.gc.Barriers;
import vm.api.gc.Shape;
import vm.api.memory.Memory;
import vm.api.memory.ObjectLayout;

/** Copies elements that need no checks. */
public final class ArrayCopy {
    private ArrayCopy() {}

    static void elements(Barriers barriers, Shape shape, int source, int from, int target, int to, int count) {
        int shift = shape.elementShift;
        long fromAddress = ObjectLayout.element(source, from, shift);
        long toAddress = ObjectLayout.element(target, to, shift);
        if (!shape.isReferenceArray) {
            bytes(fromAddress, toAddress, (long) count << shift);
        } else if (count > 0) {
            barriers.copy(source, fromAddress, target, toAddress, count);
        }
    }

    /** Like {@link Memory#copy}, but most copies are short, and two moves from each end beat a call. */
    public static void bytes(long from, long to, long size) {
        if (size > 32) {
            Memory.copy(from, to, size);
        } else if (size >= 8) {
            long inner = size >= 16 ? 8 : 0;
            long first = Memory.getLong(from);
            long second = Memory.getLong(from + inner);
            long penultimate = Memory.getLong(from + size - 8 - inner);
            long last = Memory.getLong(from + size - 8);
            Memory.putLong(to, first);
            Memory.putLong(to + inner, second);
            Memory.putLong(to + size - 8 - inner, penultimate);
            Memory.putLong(to + size - 8, last);
        } else {
            fewBytes(from, to, size);
        }
    }

    private static void fewBytes(long from, long to, long size) {
        if (size >= 4) {
            int last = Memory.getInt(from + size - 4);
            Memory.putInt(to, Memory.getInt(from));
            Memory.putInt(to + size - 4, last);
        } else if (size >= 2) {
            short last = Memory.getShort(from + size - 2);
            Memory.putShort(to, Memory.getShort(from));
            Memory.putShort(to + size - 2, last);
        } else if (size == 1) {
            Memory.putByte(to, Memory.getByte(from));
        }
    }
}
