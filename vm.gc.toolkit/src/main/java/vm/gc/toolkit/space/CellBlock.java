package vm.gc.toolkit.space;

import vm.api.memory.ObjectLayout;

/** Cells of one size. The block is swept a run at a time, by the one thread that allocates in it. */
final class CellBlock {
    final long address;
    final int bytes;
    final int sizeClass;
    final int cellSize;

    /** The free run that {@link #findRun} found last ends here. */
    long swept;

    private final long end;

    /** Whether the marks say anything about this block: not so in one that was taken since the last trace. */
    private boolean traced;

    CellBlock(long address, int bytes, int sizeClass) {
        this.address = address;
        this.bytes = bytes;
        this.sizeClass = sizeClass;
        cellSize = SizeClasses.cellSize(sizeClass);
        end = address + bytes - bytes % cellSize;
        swept = address;
    }

    int cellCount() {
        return bytes / cellSize;
    }

    void startSweep() {
        swept = address;
        traced = true;
    }

    /** Returns the start of the next run of unmarked cells, which ends at {@link #swept}, or 0 if there is none. */
    long findRun(Bitmap marks) {
        long start = swept;
        long limit = end;
        if (traced) {
            while (start < end && marks.get(ObjectLayout.reference(start))) {
                start += cellSize;
            }
            limit = start;
            while (limit < end && !marks.get(ObjectLayout.reference(limit))) {
                limit += cellSize;
            }
        }
        swept = limit;
        return start < limit ? start : 0;
    }
}
