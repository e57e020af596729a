package vm.kernel.threads;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.ArgumentMatchers.anyInt;
import static org.mockito.ArgumentMatchers.eq;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.when;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import vm.api.engine.FrameLayout;
import vm.api.engine.Frames;
import vm.api.memory.Memory;
import vm.api.model.GuestClass;

class StackWalkTest {
    private final LayoutTable layouts = new LayoutTable();
    private final long base = Memory.allocate(4096);
    private long top = base + Frames.SLOT;

    StackWalkTest() {
        Frames.mark(top, 0);
    }

    @AfterEach
    void freeStack() {
        Memory.free(base);
    }

    @Test
    void anEmptyStackHasNoMethods() {
        assertFalse(new StackWalk(layouts, top).next());
    }

    @Test
    void showsInlinedMethodsInnermostFirstAndSkipsGaps() {
        push(64, 10, 1);
        top += 256;
        Frames.mark(top, Frames.site(LayoutTable.GAP, 256));
        push(32, 20, 3);

        List<Integer> bcis = new ArrayList<>();
        for (StackWalk walk = new StackWalk(layouts, top); walk.next(); ) {
            bcis.add(walk.bci());
        }

        assertEquals(List.of(20, 21, 22, 10), bcis);
    }

    @Test
    void showsEachFrameToTheCollectorOnceWithItsOwnStart() {
        FrameLayout lower = push(64, 10, 1);
        FrameLayout upper = push(32, 20, 3);

        new StackWalk(layouts, top).updateAllReferences(ref -> ref);

        verify(lower).updateReferences(eq(base + Frames.SLOT), eq(10), any());
        verify(upper).updateReferences(eq(base + Frames.SLOT + 64), eq(20), any());
    }

    private FrameLayout push(int size, int position, int depth) {
        FrameLayout layout = mock(FrameLayout.class);
        when(layout.size(position)).thenReturn(size);
        when(layout.depth(position)).thenReturn(depth);
        when(layout.bci(eq(position), anyInt())).thenAnswer(call -> position + call.<Integer>getArgument(1));
        top += size;
        Frames.mark(top, Frames.site(layouts.register(mock(GuestClass.class), layout), position));
        return layout;
    }
}
