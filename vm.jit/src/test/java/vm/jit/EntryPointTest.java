package vm.jit;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;

import org.junit.jupiter.api.Test;
import vm.api.engine.Code;
import vm.api.model.GuestClass;
import vm.api.model.GuestMethod;

class EntryPointTest {
    private final GuestMethod method = mock(GuestMethod.class);
    private final EntryPoint loop = new EntryPoint(method, 7);

    @Test
    void codeThatAlwaysExitsIsCompiledOnlySoOften() {
        assertTrue(loop.requestFirst());
        for (int exit = 0; exit < 1000; exit++) {
            if (loop.isQueued()) {
                loop.install(mock(Code.class));
            }
            loop.requestAfterExit(loop.versions() - 1, 0);
        }
        assertFalse(loop.isQueued());
        assertFalse(loop.maySpeculate());
        assertNotNull(loop.loopCode());
    }

    @Test
    void exitsFromAnOlderVersionDoNotCount() {
        loop.install(mock(Code.class));
        loop.install(mock(Code.class));
        for (int exit = 0; exit < 1000; exit++) {
            assertFalse(loop.requestAfterExit(0, 0));
        }
    }

    @Test
    void oldCodeIsReplacedOnlyAfterManyExits() {
        loop.install(mock(Code.class));
        int exits = 1;
        while (exits < 100_000 && !loop.requestAfterExit(0, Long.MAX_VALUE)) {
            exits++;
        }
        assertTrue(exits > 100 && loop.isQueued());
    }

    @Test
    void theCodeCacheTakesBackReplacedAndUnloadedCode() {
        GuestClass owner = mock(GuestClass.class);
        when(method.owner()).thenReturn(owner);
        EntryPoint other = new EntryPoint(method, 9);
        CodeCache cache = new CodeCache(100);
        assertTrue(cache.reserve(loop, 60));
        assertTrue(cache.reserve(loop, 70));
        assertFalse(cache.reserve(other, 40));
        cache.forget(owner);
        assertTrue(cache.reserve(other, 100));
    }
}
