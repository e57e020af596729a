package vm.loader.verify;

import static vm.bytecode.Opcodes.GOTO;
import static vm.bytecode.Opcodes.GOTO_W;
import static vm.bytecode.Opcodes.IFEQ;
import static vm.bytecode.Opcodes.IFNULL;
import static vm.bytecode.Opcodes.TABLESWITCH;

import java.io.ByteArrayOutputStream;
import vm.bytecode.Instructions;

/** Bytecode being written, with the index in the original code that each byte comes from. */
final class CodeBuffer {
    private static final int SKIP_FAR_JUMP = 8;

    /** Where what is written next comes from. */
    int origin;

    private final boolean farJumps;
    private final ByteArrayOutputStream code = new ByteArrayOutputStream();
    private final StringBuilder origins = new StringBuilder();

    /** With {@code farJumps}, every jump takes a form that reaches any distance. */
    CodeBuffer(boolean farJumps) {
        this.farJumps = farJumps;
    }

    int length() {
        return code.size();
    }

    byte[] code() {
        return code.toByteArray();
    }

    char[] origins() {
        return origins.toString().toCharArray();
    }

    void put(int value) {
        code.write(value);
        origins.append((char) origin);
    }

    /** Writes a {@code goto} or a conditional branch. */
    void jump(int opcode, int target) {
        if (farJumps && opcode != GOTO) {
            put(opposite(opcode));
            put16(SKIP_FAR_JUMP);
        }
        int offset = target - length();
        if (farJumps) {
            put(GOTO_W);
            put32(offset);
        } else {
            put(opcode);
            put16(offset);
        }
    }

    /** Writes a switch like the one at {@code bci}, with other targets: those of its cases, and then its default. */
    void putSwitch(byte[] original, int bci, int[] targets) {
        int start = length();
        int cases = targets.length - 1;
        boolean isTable = Instructions.opcode(original, bci) == TABLESWITCH;
        put(original[bci]);
        while (length() % 4 != 0) {
            put(0);
        }
        put32(targets[cases] - start);
        if (isTable) {
            put32(Instructions.caseKey(original, bci, 0));
        }
        put32(isTable ? Instructions.caseKey(original, bci, cases - 1) : cases);
        for (int way = 0; way < cases; way++) {
            if (!isTable) {
                put32(Instructions.caseKey(original, bci, way));
            }
            put32(targets[way] - start);
        }
    }

    /** Conditional branches are numbered in pairs of opposites. */
    private static int opposite(int opcode) {
        int first = opcode >= IFNULL ? IFNULL : IFEQ;
        return first + ((opcode - first) ^ 1);
    }

    private void put16(int value) {
        put(value >> 8);
        put(value);
    }

    private void put32(int value) {
        put16(value >> 16);
        put16(value);
    }
}
