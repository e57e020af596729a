package vm.gc.toolkit.space;

import java.util.ArrayList;
import java.util.List;
import java.util.function.LongConsumer;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Small objects side by side in a list of blocks, which threads fill through {@link Buffer}s. There may be gaps between
 * objects, so only a trace can find them. The space is emptied by evacuation or by compaction.
 */
public final class BumpSpace extends Space {
    public static final int BLOCK_SIZE = 128 << 10;

    private static final int COPY_BUFFER_SIZE = 32 << 10;

    private final List<Long> blocks = new ArrayList<>();
    private final @Nullable LongConsumer onNewBlock;
    private long cursor;
    private long limit;
    private long used;

    public BumpSpace(HeapMemory memory) {
        this(memory, null);
    }

    /** Tells {@code onNewBlock} the address of each block that the space takes, before anything is put there. */
    public BumpSpace(HeapMemory memory, @Nullable LongConsumer onNewBlock) {
        super(memory);
        this.onNewBlock = onNewBlock;
    }

    @Override
    public synchronized long used() {
        return used;
    }

    @Override
    public synchronized long taken() {
        return (long) blocks.size() * BLOCK_SIZE;
    }

    @Override
    public void clear(Bitmap bits) {
        for (long block : blocks()) {
            bits.clear(block, BLOCK_SIZE);
        }
    }

    /** The addresses of the blocks, oldest first. */
    public synchronized long[] blocks() {
        long[] addresses = new long[blocks.size()];
        for (int i = 0; i < addresses.length; i++) {
            addresses[i] = blocks.get(i);
        }
        return addresses;
    }

    /**
     * Takes memory for a copy during a pause, refilling the buffer if need be. Such buffers never share a {@link Bitmap}
     * word with each other or with older objects.
     *
     * @return memory that is not zeroed, or 0 if the heap is full
     */
    public long takeForCopy(Buffer buffer, int bytes) {
        long address = buffer.take(bytes);
        return address != 0 || !refillForCopy(buffer, bytes) ? address : buffer.take(bytes);
    }

    /** Empties a buffer, taking back what is left of it if that lies at the top. */
    public synchronized void retire(Buffer buffer) {
        used -= buffer.remaining();
        if (buffer.limit == cursor && buffer.cursor > limit - BLOCK_SIZE) {
            cursor = buffer.cursor;
        }
        buffer.cursor = 0;
        buffer.limit = 0;
    }

    /** Frees all blocks but those that {@code isKept} names. */
    public synchronized void releaseExcept(LongPredicate isKept) {
        long open = limit - BLOCK_SIZE;
        long[] all = blocks();
        blocks.clear();
        for (long block : all) {
            if (isKept.test(block)) {
                blocks.add(block);
            } else {
                memory.poison(block, block == open ? cursor - block : BLOCK_SIZE);
                memory.release(block, BLOCK_SIZE);
            }
        }
        used = taken();
        cursor = 0;
        limit = 0;
    }

    /** Moves all of another space's blocks, objects and all, to the end of this one. */
    public synchronized void absorb(BumpSpace other) {
        for (long block : other.blocks()) {
            memory.retag(block, BLOCK_SIZE, tag);
            blocks.add(block);
        }
        used += other.used();
        other.forgetBlocks();
    }

    /** After a compaction: keeps the first blocks, the last of them filled up to {@code top}, and frees the others. */
    public synchronized void truncate(int blockCount, long top, long liveBytes) {
        while (blocks.size() > blockCount) {
            long block = blocks.removeLast();
            memory.poison(block, BLOCK_SIZE);
            memory.release(block, BLOCK_SIZE);
        }
        limit = blockCount == 0 ? 0 : blocks.getLast() + BLOCK_SIZE;
        cursor = blockCount == 0 ? 0 : top;
        memory.poison(cursor, limit - cursor);
        used = liveBytes;
    }

    /** Refills one of the program's buffers with at least {@code least} bytes, which are not zeroed. */
    synchronized boolean refill(Buffer buffer, int least, int preferred) {
        retire(buffer);
        if (limit - cursor < least && !open(memory.takeAllowed(BLOCK_SIZE, tag, false))) {
            return false;
        }
        carve(buffer, Math.max(least, preferred));
        return true;
    }

    private synchronized boolean refillForCopy(Buffer buffer, int least) {
        retire(buffer);
        cursor = (cursor + Bitmap.WORD_SPAN - 1) & -Bitmap.WORD_SPAN;
        if (limit - cursor < least && !open(memory.take(BLOCK_SIZE, tag, false))) {
            return false;
        }
        carve(buffer, COPY_BUFFER_SIZE);
        return true;
    }

    private boolean open(long block) {
        if (block == 0) {
            return false;
        }
        if (onNewBlock != null) {
            onNewBlock.accept(block);
        }
        blocks.add(block);
        cursor = block;
        limit = block + BLOCK_SIZE;
        return true;
    }

    private void carve(Buffer buffer, int bytes) {
        buffer.cursor = cursor;
        cursor = Math.min(limit, cursor + bytes);
        buffer.limit = cursor;
        used += buffer.remaining();
    }

    private synchronized void forgetBlocks() {
        blocks.clear();
        cursor = 0;
        limit = 0;
        used = 0;
    }
}
