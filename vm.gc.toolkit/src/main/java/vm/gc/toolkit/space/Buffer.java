package vm.gc.toolkit.space;

/** A stretch of a {@link BumpSpace} that one thread fills from the bottom up. */
public final class Buffer {
    long cursor;
    long limit;

    /** Returns 0 if the bytes don't fit. */
    public long take(int bytes) {
        long address = cursor;
        if (address + bytes > limit) {
            return 0;
        }
        cursor = address + bytes;
        return address;
    }

    long remaining() {
        return limit - cursor;
    }
}
