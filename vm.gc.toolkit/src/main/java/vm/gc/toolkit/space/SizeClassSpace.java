package vm.gc.toolkit.space;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Small objects that never move, in blocks of equal cells. A pause only frees the empty blocks, for any size to use;
 * allocators sweep the others as they need them, by the marks, which must stay as they are until the next pause.
 */
public final class SizeClassSpace extends Space {
    private static final long SMALL_HEAP = 128 << 20;

    final Bitmap marks;

    private final List<CellBlock> blocks = new ArrayList<>();
    private final List<ArrayDeque<CellBlock>> unswept = new ArrayList<>();
    private final int leastBlockSize;
    private long taken;
    private long used;

    public SizeClassSpace(HeapMemory memory, Bitmap marks) {
        super(memory);
        this.marks = marks;
        // Each thread holds a block for each size, which a small heap can only afford if they are small.
        leastBlockSize = (memory.max() < SMALL_HEAP ? 1 : 4) * HeapMemory.PAGE_SIZE;
        for (int sizeClass = 0; sizeClass < SizeClasses.COUNT; sizeClass++) {
            unswept.add(new ArrayDeque<>());
        }
    }

    @Override
    public synchronized long used() {
        return used;
    }

    @Override
    public synchronized long taken() {
        return taken;
    }

    @Override
    public synchronized void clear(Bitmap bits) {
        for (CellBlock block : blocks) {
            bits.clear(block.address, block.bytes);
        }
    }

    /** After a trace: frees the blocks with no marks, and lines up those with unmarked cells for sweeping. */
    public synchronized void sweep() {
        unswept.forEach(ArrayDeque::clear);
        used = 0;
        blocks.removeIf(this::releaseOrLineUp);
    }

    /** Hands a thread a block that has free cells, or null if the program's allowance is spent. */
    synchronized @Nullable CellBlock claim(int sizeClass) {
        CellBlock block = unswept.get(sizeClass).poll();
        if (block != null) {
            used += (long) (block.cellCount() - marks.count(block.address, block.bytes)) * block.cellSize;
            return block;
        }
        int bytes = SizeClasses.blockSize(sizeClass, leastBlockSize);
        long address = memory.takeAllowed(bytes, tag, false);
        if (address == 0) {
            return null;
        }
        block = new CellBlock(address, bytes, sizeClass);
        blocks.add(block);
        taken += bytes;
        used += bytes;
        return block;
    }

    private boolean releaseOrLineUp(CellBlock block) {
        int live = marks.count(block.address, block.bytes);
        if (memory.poisons()) {
            poisonFreeCells(block);
        }
        if (live == 0) {
            memory.release(block.address, block.bytes);
            taken -= block.bytes;
            return true;
        }
        used += (long) live * block.cellSize;
        if (live < block.cellCount()) {
            block.startSweep();
            unswept.get(block.sizeClass).add(block);
        }
        return false;
    }

    private void poisonFreeCells(CellBlock block) {
        block.startSweep();
        for (long run = block.findRun(marks); run != 0; run = block.findRun(marks)) {
            memory.poison(run, block.swept - run);
        }
    }
}
