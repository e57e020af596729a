package vm.gc.toolkit.space;

import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;

class SizeClassesTest {
    @Test
    void eachSizeGetsTheSmallestCellThatHoldsIt() {
        for (int bytes = 8; bytes <= LargeSpace.THRESHOLD; bytes += 8) {
            int sizeClass = SizeClasses.of(bytes);
            int cell = SizeClasses.cellSize(sizeClass);
            assertTrue(cell >= bytes && cell <= bytes + bytes / 8, bytes + " bytes get " + cell);
            assertTrue(sizeClass == 1 || SizeClasses.cellSize(sizeClass - 1) < bytes);
        }
    }

    @Test
    void noBlockNeedsMoreRoomThanACollectionMakes() {
        for (int sizeClass = 1; sizeClass < SizeClasses.COUNT; sizeClass++) {
            int block = SizeClasses.blockSize(sizeClass, 4 * HeapMemory.PAGE_SIZE);
            assertTrue(block >= SizeClasses.cellSize(sizeClass) && block <= BumpSpace.BLOCK_SIZE);
        }
    }
}
