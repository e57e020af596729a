package vm.loader;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static vm.bytecode.Opcodes.ASTORE_1;
import static vm.bytecode.Opcodes.ASTORE_2;
import static vm.bytecode.Opcodes.ICONST_0;
import static vm.bytecode.Opcodes.IINC;
import static vm.bytecode.Opcodes.ILOAD_0;
import static vm.bytecode.Opcodes.IRETURN;
import static vm.bytecode.Opcodes.JSR;
import static vm.bytecode.Opcodes.RET;

import java.lang.reflect.InvocationTargetException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;
import vm.loader.classfile.Versions;

/** Expanded code has no subroutines, passes the host's verifier, and computes what the original does. */
final class SubroutinesTest {
    @Test
    void expandsNestedFinallyBlocks() throws ReflectiveOperationException {
        Random random = new Random(3);
        for (int i = 0; i < 300; i++) {
            checkExpansion(FinallyPrograms.next(random, 0));
        }
    }

    @Test
    void usesFarJumpsWhenTheCodeOutgrowsNearOnes() throws ReflectiveOperationException {
        int far = 0;
        for (int seed = 0; seed < 100; seed++) {
            int unpadded = Probe.expanded(FinallyPrograms.next(new Random(seed), 0)).length;
            int perFourNops = Probe.expanded(FinallyPrograms.next(new Random(seed), 4)).length - unpadded;
            if (perFourNops > 80) {
                checkExpansion(FinallyPrograms.next(new Random(seed), (40_000 - unpadded) / perFourNops * 4));
                far++;
            }
        }
        assertTrue(far > 0);
    }

    @Test
    void returnsFromTwoSubroutinesAtOnce() throws ReflectiveOperationException {
        byte[] code = Probe.code(
                JSR, 0, 5, ILOAD_0, IRETURN, // 0
                ASTORE_1, JSR, 0, 5, ICONST_0, IRETURN, // 5
                ASTORE_2, IINC, 0, 7, RET, 1); // 11
        checkExpansion(Probe.of(Versions.JAVA_5, 1, 3, List.of(), code));
    }

    private static void checkExpansion(byte[] original) throws ReflectiveOperationException {
        assertEquals(Optional.of(new Trial(null, null)), Trial.of(original));
        byte[] expanded = Probe.expanded(original);
        assertArrayEquals(expanded, Probe.expanded(expanded), "a subroutine is left");
        for (int argument = 0; argument < 8; argument++) {
            assertEquals(outcome(original, argument), outcome(expanded, argument));
        }
    }

    private static Object outcome(byte[] probe, int argument) throws ReflectiveOperationException {
        try {
            return Probe.run(probe, argument);
        } catch (InvocationTargetException e) {
            return Objects.requireNonNull(e.getCause()).getClass();
        }
    }
}
