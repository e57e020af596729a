package vm.bytecode;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static vm.bytecode.Opcodes.WIDE;

import java.lang.classfile.CodeElement;
import java.lang.classfile.Instruction;
import java.lang.classfile.Label;
import java.lang.classfile.Opcode;
import java.lang.classfile.instruction.BranchInstruction;
import java.lang.classfile.instruction.IncrementInstruction;
import java.lang.classfile.instruction.LoadInstruction;
import java.lang.classfile.instruction.LookupSwitchInstruction;
import java.lang.classfile.instruction.StoreInstruction;
import java.lang.classfile.instruction.SwitchCase;
import java.lang.classfile.instruction.TableSwitchInstruction;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class InstructionsTest {
    @Test
    void namesAndLengthsAreTheJdks() {
        for (Opcode opcode : Opcode.values()) {
            int value = opcode.bytecode();
            if (opcode.isWide()) {
                assertEquals(opcode.sizeIfFixed(), Instructions.length(new byte[] {(byte) WIDE, (byte) value}, 0));
            } else if (opcode.sizeIfFixed() > 0) {
                assertEquals(opcode.name().toLowerCase(Locale.ROOT), Opcodes.name(value));
                assertEquals(opcode.sizeIfFixed(), Instructions.length(new byte[] {(byte) value}, 0));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(classes = {Pattern.class, BigDecimal.class, String.class})
    void decodesAsTheJdkDoes(Class<?> type) {
        for (JdkMethod method : JdkMethod.allOf(type)) {
            int bci = 0;
            for (CodeElement element : method.attribute()) {
                if (element instanceof Instruction instruction) {
                    assertEquals(instruction.sizeInBytes(), Instructions.length(method.code(), bci));
                    checkOperands(method, bci, instruction);
                    bci += instruction.sizeInBytes();
                }
            }
        }
    }

    private static void checkOperands(JdkMethod method, int bci, Instruction instruction) {
        byte[] code = method.code();
        switch (instruction) {
            case LoadInstruction load -> assertEquals(load.slot(), Instructions.localIndex(code, bci));
            case StoreInstruction store -> assertEquals(store.slot(), Instructions.localIndex(code, bci));
            case IncrementInstruction add -> assertEquals(add.constant(), Instructions.increment(code, bci));
            case BranchInstruction branch ->
                assertEquals(method.attribute().labelToBci(branch.target()), Instructions.branchTarget(code, bci));
            case TableSwitchInstruction table -> checkSwitch(method, bci, table.cases(), table.defaultTarget());
            case LookupSwitchInstruction lookup -> checkSwitch(method, bci, lookup.cases(), lookup.defaultTarget());
            default -> {}
        }
    }

    private static void checkSwitch(JdkMethod method, int bci, List<SwitchCase> cases, Label otherwise) {
        int[] targets = Instructions.targets(method.code(), bci);
        for (SwitchCase each : cases) {
            int way = Instructions.caseOf(method.code(), bci, each.caseValue());
            assertEquals(method.attribute().labelToBci(each.target()), targets[way]);
        }
        int way = Instructions.caseOf(method.code(), bci, Integer.MIN_VALUE + 1);
        assertEquals(method.attribute().labelToBci(otherwise), targets[way]);
    }
}
