package vm.gc.toolkit.space;

import vm.api.memory.ObjectLayout;

/** The cell sizes of a {@link SizeClassSpace}: every size up to 128 bytes, then eight to each doubling. */
final class SizeClasses {
    static final int LARGEST_EXACT = 128;
    static final int COUNT = of(LargeSpace.THRESHOLD) + 1;

    private static final int STEPS_SHIFT = 3;
    private static final int STEPS = 1 << STEPS_SHIFT;

    private SizeClasses() {}

    static int ofExact(int bytes) {
        return bytes >> 3;
    }

    static int of(int bytes) {
        if (bytes <= LARGEST_EXACT) {
            return ofExact(bytes);
        }
        int last = bytes / ObjectLayout.ALIGNMENT - 1;
        int doublings = Integer.SIZE - 1 - Integer.numberOfLeadingZeros(last) - STEPS_SHIFT;
        return doublings * STEPS + (last >> doublings) + 1;
    }

    static int cellSize(int sizeClass) {
        int doublings = Math.max(0, (sizeClass - 1) / STEPS - 1);
        return ((sizeClass - doublings * STEPS) << doublings) * ObjectLayout.ALIGNMENT;
    }

    /** The fewest pages, from {@code least} bytes up, of which cells leave no more than a sixteenth over. */
    static int blockSize(int sizeClass, int least) {
        int bytes = least;
        while (bytes % cellSize(sizeClass) > bytes / 16) {
            bytes += HeapMemory.PAGE_SIZE;
        }
        return bytes;
    }
}
