package vm.gc.toolkit.trace;

import vm.api.memory.Memory;

/** Copies whole words, mostly a few at a time. */
final class Words {
    /** Up to here, a loop is quicker than a call. */
    private static final int MOST_BYTES_BY_LOOP = 64;

    private Words() {}

    /** The ranges may overlap if the target is the lower one. */
    static void copy(long from, long to, long bytes) {
        if (bytes > MOST_BYTES_BY_LOOP) {
            Memory.copy(from, to, bytes);
            return;
        }
        for (long offset = 0; offset < bytes; offset += Long.BYTES) {
            Memory.putLong(to + offset, Memory.getLong(from + offset));
        }
    }
}
