package vm.gc.toolkit.space;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import vm.api.memory.Memory;

class FreePagesTest {
    private final FreePages pages = new FreePages();

    private record Run(int first, int count) {}

    @AfterEach
    void close() {
        pages.close();
    }

    @Test
    void runsNeverOverlapAndComeZeroed() {
        SplittableRandom random = new SplittableRandom(1);
        List<Run> held = new ArrayList<>();
        BitSet inUse = new BitSet();
        for (int step = 0; step < 3000; step++) {
            int count = 1 + random.nextInt(50);
            Run run = new Run(pages.take(count, true), count);
            for (int page = run.first; page < run.first + count; page++) {
                assertFalse(inUse.get(page));
                assertEquals(0, Memory.getInt(FreePages.address(page)));
                inUse.set(page);
                Memory.putInt(FreePages.address(page), page);
            }
            held.add(run);
            if (held.size() > 30) {
                Run freed = held.remove(random.nextInt(held.size()));
                assertEquals(freed.first, Memory.getInt(FreePages.address(freed.first)));
                inUse.clear(freed.first, freed.first + freed.count);
                pages.release(freed.first, freed.count);
            }
            if (random.nextInt(20) == 0) {
                pages.trim(random.nextInt(1 << 18));
            }
        }
    }

    @Test
    void freedNeighboursMerge() {
        int first = pages.take(16, false);
        int second = pages.take(16, false);
        pages.take(16, false);
        pages.release(second, 16);
        pages.release(first, 16);
        assertEquals(first, pages.take(32, false));
    }
}
