package vm.gc.toolkit.trace;

import vm.api.memory.Memory;
import vm.api.memory.ObjectLayout;

/** Copies what follows an object's header. */
final class Bodies {
    /** Up to here, a loop is quicker than a call. */
    private static final int LARGEST_BY_WORDS = 128;

    private Bodies() {}

    /** The objects may overlap if the copy is the lower one. */
    static void copy(long object, long copy, int objectBytes) {
        if (objectBytes > LARGEST_BY_WORDS) {
            long skipped = ObjectLayout.HEADER_SIZE;
            Memory.copy(object + skipped, copy + skipped, objectBytes - skipped);
            return;
        }
        for (long offset = ObjectLayout.HEADER_SIZE; offset < objectBytes; offset += Long.BYTES) {
            Memory.putLong(copy + offset, Memory.getLong(object + offset));
        }
    }
}
