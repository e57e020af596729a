package vm.kernel.heap;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import vm.api.runtime.Root;

class RecentRootsTest {
    private static final int FIRST_OLD = 100;

    private final RecentRoots roots = new RecentRoots();

    @Test
    void aRootIsVisitedUntilItsObjectIsOld() {
        Root early = roots.create(60);
        Root late = roots.create(1);

        assertEquals(List.of(60, 1), moveAllBy(50));
        assertEquals(List.of(51), moveAllBy(50));
        assertEquals(List.of(), moveAllBy(50));
        assertEquals(110, early.ref);
        assertEquals(101, late.ref);
    }

    @Test
    void aDroppedRootIsNotVisited() {
        roots.create(7).ref = 0;

        assertEquals(List.of(), moveAllBy(1));
    }

    private List<Integer> moveAllBy(int distance) {
        List<Integer> visited = new ArrayList<>();
        roots.visit(
                ref -> {
                    visited.add(ref);
                    return ref + distance;
                },
                ref -> ref >= FIRST_OLD);
        return visited;
    }
}
