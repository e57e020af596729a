package vm.bytecode;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static vm.bytecode.Opcodes.IFNONNULL;
import static vm.bytecode.Opcodes.INVOKESTATIC;

import java.io.ObjectInputStream;
import java.lang.classfile.Attributes;
import java.lang.classfile.attribute.StackMapFrameInfo;
import java.lang.classfile.attribute.StackMapFrameInfo.VerificationTypeInfo;
import java.lang.classfile.attribute.StackMapTableAttribute;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ConcurrentHashMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import vm.api.model.Kind;

class FrameStatesTest {
    @ParameterizedTest
    @ValueSource(classes = {BigDecimal.class, ConcurrentHashMap.class, ObjectInputStream.class, Math.class})
    void agreesWithJavacsStackMaps(Class<?> type) {
        for (JdkMethod method : JdkMethod.allOf(type)) {
            FrameStates states = method.states();
            method.attribute()
                    .findAttribute(Attributes.stackMapTable())
                    .map(StackMapTableAttribute::entries)
                    .ifPresent(frames -> frames.forEach(frame -> check(method, states, frame)));
        }
    }

    private static void check(JdkMethod method, FrameStates states, StackMapFrameInfo frame) {
        int bci = method.attribute().labelToBci(frame.target());
        String where = method + " at " + bci;
        assertTrue(states.isBlockStart(bci), where);
        List<Kind> stack = new ArrayList<>();
        for (int slot = 0; slot < states.stackDepth(bci); slot++) {
            stack.add(states.stackKind(bci, slot));
        }
        assertEquals(slotsOf(frame.stack()), stack, where);
        List<Kind> locals = slotsOf(frame.locals());
        for (int slot = 0; slot < method.maxLocals(); slot++) {
            if (slot < locals.size() && locals.get(slot) != Kind.VOID) {
                assertEquals(locals.get(slot), states.localKind(bci, slot), where);
            } else {
                assertFalse(states.isLive(bci, slot), where);
            }
        }
    }

    private static List<Kind> slotsOf(List<VerificationTypeInfo> types) {
        List<Kind> slots = new ArrayList<>();
        for (VerificationTypeInfo type : types) {
            slots.addAll(
                    switch (type.tag()) {
                        case VerificationTypeInfo.ITEM_TOP -> List.of(Kind.VOID);
                        case VerificationTypeInfo.ITEM_INTEGER -> List.of(Kind.INT);
                        case VerificationTypeInfo.ITEM_FLOAT -> List.of(Kind.FLOAT);
                        case VerificationTypeInfo.ITEM_LONG -> List.of(Kind.LONG, Kind.VOID);
                        case VerificationTypeInfo.ITEM_DOUBLE -> List.of(Kind.DOUBLE, Kind.VOID);
                        default -> List.of(Kind.REFERENCE);
                    });
        }
        return slots;
    }

    @Test
    void aLocalLivesWhileALoopOrAHandlerMayReadIt() {
        JdkMethod method = JdkMethod.named(FrameStatesTest.class, "sample");
        FrameStates states = method.states();
        int call = method.find(INVOKESTATIC);
        assertEquals(Kind.VOID, states.liveKind(call, 0));
        assertEquals(Kind.REFERENCE, states.liveKind(call, 1));
        assertEquals(Kind.REFERENCE, states.liveKind(call, 2));
        assertTrue(states.isLoopHeader(Instructions.branchTarget(method.code(), method.find(IFNONNULL))));
        assertFalse(states.isLoopHeader(0));
    }

    static int sample(int[] readBefore, Object readByLoop, int[] readByHandler) {
        int count = readBefore.length;
        try {
            do {
                count++;
                Thread.onSpinWait();
            } while (readByLoop != null);
            return count;
        } catch (RuntimeException e) {
            return readByHandler.length;
        }
    }
}
