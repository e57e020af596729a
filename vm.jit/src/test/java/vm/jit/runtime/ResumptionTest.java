package vm.jit.runtime;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.ArgumentMatchers.anyInt;
import static org.mockito.ArgumentMatchers.anyLong;
import static org.mockito.Mockito.RETURNS_DEEP_STUBS;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;

import org.junit.jupiter.api.Test;
import vm.api.engine.Engine;
import vm.api.model.GuestMethod;
import vm.api.runtime.GuestThread;

class ResumptionTest {
    private final Engine engine = mock(Engine.class);
    private final GuestThread thread = mock(GuestThread.class);
    private final GuestMethod method = mock(GuestMethod.class, RETURNS_DEEP_STUBS);
    private final Resumption resumption = new Resumption(engine);
    private int depth;
    private int deepest;

    @Test
    void exitsFromOneFrameDoNotNest() {
        leaveAgainUntil(100, 0);
        assertEquals(100, resumption.run(thread, 800, method, 0));
        assertEquals(1, deepest);
    }

    @Test
    void exitsFromCalleesDo() {
        leaveAgainUntil(9, 64);
        assertEquals(9, resumption.run(thread, 800, method, 0));
        assertEquals(10, deepest);
    }

    /** The interpreter enters compiled code, which exits at the next bytecode index, in a frame so much higher. */
    private void leaveAgainUntil(int lastBci, long frameStep) {
        when(engine.resume(any(), anyLong(), any(), anyInt())).thenAnswer(call -> {
            long fp = call.getArgument(1);
            int bci = call.getArgument(3);
            deepest = Math.max(deepest, ++depth);
            long result = bci == lastBci ? bci : resumption.run(thread, fp + frameStep, method, bci + 1);
            depth--;
            return result;
        });
    }
}
