package vm.kernel.heap;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;
import vm.api.runtime.Classes.Statistics;

class MetadataReclaimerTest {
    private int hostCollections;
    private final MetadataReclaimer reclaimer = new MetadataReclaimer(() -> hostCollections++);

    @Test
    void aSmallProgramHasTheHostCollectOnceForEachTwoThousandClasses() {
        unloadInSteps(1_000, 10_000);

        assertEquals(5, hostCollections);
    }

    @Test
    void aLargeProgramWaitsUntilAsManyClassesHaveDiedAsAreAlive() {
        unloadInSteps(50_000, 100_000);

        assertEquals(2, hostCollections);
    }

    private void unloadInSteps(int alive, int total) {
        for (int unloaded = 0; unloaded <= total; unloaded += 100) {
            reclaimer.afterUnloading(new Statistics(alive + unloaded, unloaded, 0));
        }
    }
}
