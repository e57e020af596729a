package vm.gc.toolkit.space;

import vm.api.gc.Allocator;
import vm.api.memory.Memory;

/** Allocates small objects from a thread's own buffer in a {@link BumpSpace}, and others in a {@link LargeSpace}. */
public final class BumpAllocator extends Allocator {
    /** Buffers start small, since many threads allocate little. */
    private static final int FIRST_BUFFER = 1 << 10;

    /** Stays in the processor's cache from zeroing to use, and is too small to take a large object. */
    private static final int LARGEST_BUFFER = 16 << 10;

    private static final int TOLERATED_WASTE = 256;

    private final BumpSpace small;
    private final LargeSpace large;
    private final Buffer claimed = new Buffer();
    private int bufferSize = FIRST_BUFFER;

    // Not in a Buffer, which would cost the fast path a load.
    private long cursor;
    private long limit;

    public BumpAllocator(BumpSpace small, LargeSpace large) {
        this.small = small;
        this.large = large;
    }

    @Override
    public long tryAllocate(int bytes) {
        long address = cursor;
        long end = address + bytes;
        if (end > limit) {
            return 0;
        }
        cursor = end;
        return address;
    }

    @Override
    public long allocate(long bytes) {
        if (bytes > LargeSpace.THRESHOLD) {
            return large.allocate(bytes);
        }
        long address = tryAllocate((int) bytes);
        if (address != 0) {
            return address;
        }
        return limit - cursor > TOLERATED_WASTE ? allocateAside((int) bytes) : refillAndAllocate((int) bytes);
    }

    @Override
    public void retire() {
        disownBuffer();
        small.retire(claimed);
        bufferSize = FIRST_BUFFER;
    }

    private long allocateAside(int bytes) {
        Buffer exact = new Buffer();
        if (!small.refill(exact, bytes, bytes)) {
            return 0;
        }
        Memory.fill(exact.cursor, bytes, (byte) 0);
        return exact.cursor;
    }

    private long refillAndAllocate(int bytes) {
        disownBuffer();
        if (!small.refill(claimed, bytes, bufferSize)) {
            return 0;
        }
        bufferSize = Math.min(2 * bufferSize, LARGEST_BUFFER);
        cursor = claimed.cursor;
        limit = claimed.limit;
        Memory.fill(cursor, limit - cursor, (byte) 0);
        return tryAllocate(bytes);
    }

    private void disownBuffer() {
        claimed.cursor = cursor;
        cursor = 0;
        limit = 0;
    }
}
