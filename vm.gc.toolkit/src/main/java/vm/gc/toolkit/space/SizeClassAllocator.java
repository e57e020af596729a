package vm.gc.toolkit.space;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import vm.api.gc.Allocator;
import vm.api.memory.Memory;

/** Allocates small objects from a run of free cells of their size, and others in a {@link LargeSpace}. */
public final class SizeClassAllocator extends Allocator {
    private final SizeClassSpace small;
    private final LargeSpace large;
    private final @Nullable CellBlock[] blocks = new CellBlock[SizeClasses.COUNT];

    /** For each size class, the next free cell and then the end of its run. */
    private final long[] runs = new long[2 * SizeClasses.COUNT];

    public SizeClassAllocator(SizeClassSpace small, LargeSpace large) {
        this.small = small;
        this.large = large;
    }

    @Override
    public long tryAllocate(int bytes) {
        return bytes <= SizeClasses.LARGEST_EXACT ? takeCell(SizeClasses.ofExact(bytes), bytes) : 0;
    }

    @Override
    public long allocate(long bytes) {
        if (bytes > LargeSpace.THRESHOLD) {
            return large.allocate(bytes);
        }
        int sizeClass = SizeClasses.of((int) bytes);
        int cellSize = SizeClasses.cellSize(sizeClass);
        long address = takeCell(sizeClass, cellSize);
        return address != 0 || !startRun(sizeClass) ? address : takeCell(sizeClass, cellSize);
    }

    @Override
    public void retire() {
        Arrays.fill(blocks, null);
        Arrays.fill(runs, 0);
    }

    private long takeCell(int sizeClass, int cellSize) {
        long address = runs[2 * sizeClass];
        if (address == runs[2 * sizeClass + 1]) {
            return 0;
        }
        runs[2 * sizeClass] = address + cellSize;
        return address;
    }

    private boolean startRun(int sizeClass) {
        CellBlock block = blocks[sizeClass];
        long start = block == null ? 0 : block.findRun(small.marks);
        while (block == null || start == 0) {
            block = small.claim(sizeClass);
            if (block == null) {
                return false;
            }
            start = block.findRun(small.marks);
        }
        Memory.fill(start, block.swept - start, (byte) 0);
        blocks[sizeClass] = block;
        runs[2 * sizeClass] = start;
        runs[2 * sizeClass + 1] = block.swept;
        return true;
    }
}
