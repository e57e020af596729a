package vm.interp.switched;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.ArgumentMatchers.anyLong;
import static org.mockito.Mockito.RETURNS_DEEP_STUBS;
import static org.mockito.Mockito.doAnswer;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.when;
import static vm.bytecode.Opcodes.IADD;
import static vm.bytecode.Opcodes.ICONST_0;
import static vm.bytecode.Opcodes.ICONST_M1;
import static vm.bytecode.Opcodes.IFGT;
import static vm.bytecode.Opcodes.IINC;
import static vm.bytecode.Opcodes.ILOAD_0;
import static vm.bytecode.Opcodes.ILOAD_1;
import static vm.bytecode.Opcodes.IRETURN;
import static vm.bytecode.Opcodes.ISTORE_1;

import java.io.IOException;
import java.io.InputStream;
import java.lang.classfile.Attributes;
import java.lang.classfile.ClassFile;
import java.lang.classfile.MethodModel;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import vm.api.Vm;
import vm.api.classfile.MethodBody;
import vm.api.classfile.MethodBody.ExceptionHandler;
import vm.api.engine.Code;
import vm.api.engine.Compiler;
import vm.api.engine.Engine;
import vm.api.engine.Frames;
import vm.api.engine.MethodProfile;
import vm.api.memory.Memory;
import vm.api.model.GuestMethod;
import vm.api.model.Kind;
import vm.api.runtime.GuestThread;

/** The engine's side of its contract with a compiler. Whole-VM tests cover the instructions. */
class SwitchEngineTest {
    private static final int LOOP = 2;
    private static final int ADD = 4;
    private static final int BRANCH = 10;
    private static final int HANDLER = 15;

    /** {@code int sum(int n)} adds n, n - 1, ... 1. Its handler returns -1. */
    private static final int[] SUM = {
        ICONST_0,
        ISTORE_1,
        ILOAD_1,
        ILOAD_0,
        IADD,
        ISTORE_1,
        IINC,
        0,
        -1,
        ILOAD_0,
        IFGT,
        -1,
        LOOP - BRANCH,
        ILOAD_1,
        IRETURN,
        ICONST_M1,
        IRETURN
    };

    private final Vm vm = mock(Vm.class, RETURNS_DEEP_STUBS);
    private final Compiler compiler = mock(Compiler.class);
    private final GuestThread thread = mock(GuestThread.class);
    private final GuestMethod method = mock(GuestMethod.class, RETURNS_DEEP_STUBS);
    private final MethodProfile profile = new MethodProfile();
    private final Engine engine = new SwitchProvider().create(vm);
    private final long fp = Memory.allocate(1024);

    @BeforeEach
    void describeMethod() {
        byte[] code = new byte[SUM.length];
        for (int i = 0; i < code.length; i++) {
            code[i] = (byte) SUM[i];
        }
        MethodBody body = method.body();
        when(body.code()).thenReturn(code);
        when(body.maxLocals()).thenReturn(2);
        when(body.maxStack()).thenReturn(2);
        when(body.handlers()).thenReturn(List.of(new ExceptionHandler(0, HANDLER, HANDLER, 0)));
        when(method.argumentKinds()).thenReturn(List.of(Kind.INT));
        when(method.resultKind()).thenReturn(Kind.INT);
        when(method.profile()).thenReturn(profile);
        doAnswer(call -> call.<Function<GuestMethod, ?>>getArgument(1).apply(method))
                .when(method)
                .attachment(any(), any());
        when(vm.compiler()).thenReturn(Optional.of(compiler));
        when(vm.frameLayouts().register(any(), any())).thenReturn(1);
        thread.limit = Long.MAX_VALUE;
        // The mock's publish does nothing, so it is given its real effect.
        doAnswer(call -> call.callRealMethod()).when(thread).publish(anyLong(), anyLong());
    }

    @AfterEach
    void freeStack() {
        Memory.free(fp);
    }

    @Test
    void countsInvocationsAndBranches() {
        assertEquals(10, (int) engine.prepare(method).call(thread, fp, 4));
        assertEquals(1, profile.invocations);
        assertEquals(3, profile.backEdges);
        assertArrayEquals(new long[] {1, 3}, profile.peekBranch(BRANCH));
        verify(compiler).methodIsHot(thread, method);
    }

    @Test
    void handsAHotLoopOverAndLeavesItsExceptionAlone() {
        profile.nextBackEdges = 2;
        when(compiler.loopIsHot(thread, method, LOOP)).thenReturn(new Code() {
            @Override
            public long invoke(GuestThread self, long frame) {
                self.exception = Frames.getInt(frame, 1);
                return 0;
            }
        });
        engine.prepare(method).call(thread, fp, 100);
        assertEquals(100 + 99, thread.exception);
    }

    @Test
    void resumesInTheMiddleOfAnExpression() {
        Frames.set(fp, 0, 2);
        Frames.set(fp, 2, 500);
        Frames.set(fp, 3, 2);
        assertEquals(503, (int) engine.resume(thread, fp, method, ADD));
    }

    @Test
    void resumesWithAPendingException() {
        thread.exception = 8;
        assertEquals(-1, (int) engine.resume(thread, fp, method, ADD));
        assertEquals(0, thread.exception);
    }

    @Test
    void theLoopIsSmallEnoughForTheHostToCompile() throws IOException {
        try (InputStream in = Interpreter.class.getResourceAsStream("Interpreter.class")) {
            for (MethodModel each : ClassFile.of().parse(in.readAllBytes()).methods()) {
                assertTrue(each.findAttribute(Attributes.code()).orElseThrow().codeLength() < 8000);
            }
        }
    }
}
