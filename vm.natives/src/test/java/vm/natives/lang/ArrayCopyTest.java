package vm.natives.lang;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import java.util.Random;
import org.junit.jupiter.api.Test;
import vm.api.memory.Memory;

class ArrayCopyTest {
    @Test
    void copiesEveryShortSizeWithEveryOverlap() {
        byte[] expected = new byte[128];
        byte[] actual = new byte[expected.length];
        Random random = new Random(1);
        long block = Memory.allocate(expected.length);
        for (int size = 0; size <= 40; size++) {
            for (int to = 0; to <= 80; to++) {
                random.nextBytes(expected);
                Memory.copyFromHost(expected, 0, block, expected.length);
                System.arraycopy(expected, 40, expected, to, size);
                ArrayCopy.bytes(block + 40, block + to, size);
                Memory.copyToHost(block, actual, 0, actual.length);
                assertArrayEquals(expected, actual, size + " bytes to " + to);
            }
        }
        Memory.free(block);
    }
}
