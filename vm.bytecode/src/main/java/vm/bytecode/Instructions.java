package vm.bytecode;

import static vm.bytecode.Opcodes.ALOAD;
import static vm.bytecode.Opcodes.ALOAD_3;
import static vm.bytecode.Opcodes.ANEWARRAY;
import static vm.bytecode.Opcodes.ASTORE;
import static vm.bytecode.Opcodes.ASTORE_3;
import static vm.bytecode.Opcodes.ATHROW;
import static vm.bytecode.Opcodes.BIPUSH;
import static vm.bytecode.Opcodes.CHECKCAST;
import static vm.bytecode.Opcodes.GETSTATIC;
import static vm.bytecode.Opcodes.GOTO;
import static vm.bytecode.Opcodes.GOTO_W;
import static vm.bytecode.Opcodes.IALOAD;
import static vm.bytecode.Opcodes.IASTORE;
import static vm.bytecode.Opcodes.IFEQ;
import static vm.bytecode.Opcodes.IFNONNULL;
import static vm.bytecode.Opcodes.IFNULL;
import static vm.bytecode.Opcodes.IF_ACMPNE;
import static vm.bytecode.Opcodes.IINC;
import static vm.bytecode.Opcodes.ILOAD;
import static vm.bytecode.Opcodes.ILOAD_0;
import static vm.bytecode.Opcodes.INSTANCEOF;
import static vm.bytecode.Opcodes.INVOKEDYNAMIC;
import static vm.bytecode.Opcodes.INVOKEINTERFACE;
import static vm.bytecode.Opcodes.INVOKESTATIC;
import static vm.bytecode.Opcodes.INVOKEVIRTUAL;
import static vm.bytecode.Opcodes.IRETURN;
import static vm.bytecode.Opcodes.ISTORE;
import static vm.bytecode.Opcodes.ISTORE_0;
import static vm.bytecode.Opcodes.JSR;
import static vm.bytecode.Opcodes.JSR_W;
import static vm.bytecode.Opcodes.LDC;
import static vm.bytecode.Opcodes.LDC2_W;
import static vm.bytecode.Opcodes.LDC_W;
import static vm.bytecode.Opcodes.LOOKUPSWITCH;
import static vm.bytecode.Opcodes.MULTIANEWARRAY;
import static vm.bytecode.Opcodes.NEW;
import static vm.bytecode.Opcodes.NEWARRAY;
import static vm.bytecode.Opcodes.RET;
import static vm.bytecode.Opcodes.RETURN;
import static vm.bytecode.Opcodes.SALOAD;
import static vm.bytecode.Opcodes.SASTORE;
import static vm.bytecode.Opcodes.SIPUSH;
import static vm.bytecode.Opcodes.TABLESWITCH;
import static vm.bytecode.Opcodes.WIDE;

import vm.api.model.Kind;

/** Decodes the instructions of verified code. Each method takes the code and the index of an instruction's opcode. */
public final class Instructions {
    private static final int[] NO_TARGETS = {};
    private static final Kind[] TYPED_KINDS = {Kind.INT, Kind.LONG, Kind.FLOAT, Kind.DOUBLE, Kind.REFERENCE};
    private static final Kind[] ELEMENT_KINDS = {
        Kind.INT, Kind.LONG, Kind.FLOAT, Kind.DOUBLE, Kind.REFERENCE, Kind.BYTE, Kind.CHAR, Kind.SHORT
    };
    private static final int FIRST_ARRAY_TYPE = 4;
    private static final Kind[] ARRAY_TYPES = {
        Kind.BOOLEAN, Kind.CHAR, Kind.FLOAT, Kind.DOUBLE, Kind.BYTE, Kind.SHORT, Kind.INT, Kind.LONG
    };

    private Instructions() {}

    public static int u1(byte[] code, int at) {
        return code[at] & 0xFF;
    }

    public static int u2(byte[] code, int at) {
        return (code[at] & 0xFF) << 8 | code[at + 1] & 0xFF;
    }

    public static int s2(byte[] code, int at) {
        return code[at] << 8 | code[at + 1] & 0xFF;
    }

    public static int s4(byte[] code, int at) {
        return s2(code, at) << 16 | u2(code, at + 2);
    }

    /** The opcode as it stands. */
    public static int opcode(byte[] code, int bci) {
        return u1(code, bci);
    }

    /**
     * The opcode with short and wide forms folded into the general one: {@code iload_1} and {@code wide iload} give
     * {@code iload}, {@code ldc_w} and {@code ldc2_w} give {@code ldc}, and {@code goto_w} gives {@code goto}.
     */
    public static int generalOpcode(byte[] code, int bci) {
        int opcode = opcode(code, bci);
        if (opcode >= ILOAD_0 && opcode <= ALOAD_3) {
            return ILOAD + (opcode - ILOAD_0) / 4;
        }
        if (opcode >= ISTORE_0 && opcode <= ASTORE_3) {
            return ISTORE + (opcode - ISTORE_0) / 4;
        }
        return switch (opcode) {
            case WIDE -> u1(code, bci + 1);
            case LDC_W, LDC2_W -> LDC;
            case GOTO_W -> GOTO;
            default -> opcode;
        };
    }

    public static int length(byte[] code, int bci) {
        int opcode = opcode(code, bci);
        if (isConditionalBranch(opcode) || (opcode >= GETSTATIC && opcode <= INVOKESTATIC)) {
            return 3;
        }
        if (isLoad(opcode) || isStore(opcode)) {
            return 2;
        }
        return switch (opcode) {
            case BIPUSH, LDC, RET, NEWARRAY -> 2;
            case SIPUSH, LDC_W, LDC2_W, IINC, GOTO, JSR, NEW, ANEWARRAY, CHECKCAST, INSTANCEOF -> 3;
            case MULTIANEWARRAY -> 4;
            case INVOKEINTERFACE, INVOKEDYNAMIC, GOTO_W, JSR_W -> 5;
            case WIDE -> u1(code, bci + 1) == IINC ? 6 : 4;
            case TABLESWITCH -> table(bci) + 12 + 4 * caseCount(code, bci) - bci;
            case LOOKUPSWITCH -> table(bci) + 8 + 8 * caseCount(code, bci) - bci;
            default -> 1;
        };
    }

    /** The index of the instruction that follows in the code. */
    public static int next(byte[] code, int bci) {
        return bci + length(code, bci);
    }

    /** Whether a {@linkplain #generalOpcode general opcode} reads a local onto the stack. */
    public static boolean isLoad(int opcode) {
        return opcode >= ILOAD && opcode <= ALOAD;
    }

    /** Whether a {@linkplain #generalOpcode general opcode} pops into a local. */
    public static boolean isStore(int opcode) {
        return opcode >= ISTORE && opcode <= ASTORE;
    }

    public static boolean isArrayLoad(int opcode) {
        return opcode >= IALOAD && opcode <= SALOAD;
    }

    public static boolean isArrayStore(int opcode) {
        return opcode >= IASTORE && opcode <= SASTORE;
    }

    public static boolean isConditionalBranch(int opcode) {
        return (opcode >= IFEQ && opcode <= IF_ACMPNE) || opcode == IFNULL || opcode == IFNONNULL;
    }

    public static boolean isSwitch(int opcode) {
        return opcode == TABLESWITCH || opcode == LOOKUPSWITCH;
    }

    public static boolean isReturn(int opcode) {
        return opcode >= IRETURN && opcode <= RETURN;
    }

    public static boolean isInvoke(int opcode) {
        return opcode >= INVOKEVIRTUAL && opcode <= INVOKEDYNAMIC;
    }

    /** Whether control can go on to the next instruction. */
    public static boolean fallsThrough(int opcode) {
        return !(opcode == GOTO || opcode == GOTO_W || opcode == ATHROW || isSwitch(opcode) || isReturn(opcode));
    }

    /** The local of a load, a store or {@code iinc}, in any form. */
    public static int localIndex(byte[] code, int bci) {
        int opcode = opcode(code, bci);
        if (opcode >= ILOAD_0 && opcode <= ALOAD_3) {
            return (opcode - ILOAD_0) % 4;
        }
        if (opcode >= ISTORE_0 && opcode <= ASTORE_3) {
            return (opcode - ISTORE_0) % 4;
        }
        return opcode == WIDE ? u2(code, bci + 2) : u1(code, bci + 1);
    }

    /** What a load or store with this {@linkplain #generalOpcode general opcode} moves. */
    public static Kind localKind(int opcode) {
        return TYPED_KINDS[opcode - (isLoad(opcode) ? ILOAD : ISTORE)];
    }

    /** What an array load or store moves. {@link Kind#BYTE} stands for booleans too. */
    public static Kind elementKind(int opcode) {
        return ELEMENT_KINDS[opcode - (isArrayLoad(opcode) ? IALOAD : IASTORE)];
    }

    /** What {@code iinc}, wide or not, adds. */
    public static int increment(byte[] code, int bci) {
        return opcode(code, bci) == WIDE ? s2(code, bci + 4) : code[bci + 2];
    }

    /** The constant pool entry that an instruction names. */
    public static int poolIndex(byte[] code, int bci) {
        return opcode(code, bci) == LDC ? u1(code, bci + 1) : u2(code, bci + 1);
    }

    /** The element kind of {@code newarray}. */
    public static Kind newArrayKind(byte[] code, int bci) {
        return ARRAY_TYPES[code[bci + 1] - FIRST_ARRAY_TYPE];
    }

    /** How many lengths {@code multianewarray} pops. */
    public static int dimensions(byte[] code, int bci) {
        return u1(code, bci + 3);
    }

    /** Where a conditional branch or a {@code goto}, wide or not, leads. */
    public static int branchTarget(byte[] code, int bci) {
        return bci + (opcode(code, bci) == GOTO_W ? s4(code, bci + 1) : s2(code, bci + 1));
    }

    /** Where any instruction can jump to; for a switch, its cases and then its default. Not to be changed. */
    public static int[] targets(byte[] code, int bci) {
        int opcode = opcode(code, bci);
        if (isSwitch(opcode)) {
            int[] targets = new int[caseCount(code, bci) + 1];
            for (int way = 0; way < targets.length; way++) {
                targets[way] = caseTarget(code, bci, way);
            }
            return targets;
        }
        boolean jumps = isConditionalBranch(opcode) || opcode == GOTO || opcode == GOTO_W;
        return jumps ? new int[] {branchTarget(code, bci)} : NO_TARGETS;
    }

    /** The cases of a switch of either sort, without the default. */
    public static int caseCount(byte[] code, int bci) {
        int table = table(bci);
        return opcode(code, bci) == TABLESWITCH ? s4(code, table + 8) - s4(code, table + 4) + 1 : s4(code, table + 4);
    }

    /** Keys ascend. */
    public static int caseKey(byte[] code, int bci, int way) {
        int table = table(bci);
        return opcode(code, bci) == TABLESWITCH ? s4(code, table + 4) + way : s4(code, table + 8 + 8 * way);
    }

    /** Where a case leads; way {@link #caseCount} is the default. */
    public static int caseTarget(byte[] code, int bci, int way) {
        if (way == caseCount(code, bci)) {
            return defaultTarget(code, bci);
        }
        return bci + s4(code, table(bci) + 12 + (opcode(code, bci) == TABLESWITCH ? 4 : 8) * way);
    }

    public static int defaultTarget(byte[] code, int bci) {
        return bci + s4(code, table(bci));
    }

    /** The way that a switch takes for a key: a case, or {@link #caseCount} for the default. */
    public static int caseOf(byte[] code, int bci, int key) {
        int count = caseCount(code, bci);
        if (opcode(code, bci) == TABLESWITCH) {
            int way = key - caseKey(code, bci, 0);
            return way >= 0 && way < count ? way : count;
        }
        for (int low = 0, high = count - 1; low <= high; ) {
            int middle = (low + high) >>> 1;
            int found = caseKey(code, bci, middle);
            if (found == key) {
                return middle;
            } else if (found < key) {
                low = middle + 1;
            } else {
                high = middle - 1;
            }
        }
        return count;
    }

    /** A switch's table starts after padding to a multiple of four. */
    private static int table(int bci) {
        return (bci + 4) & -4;
    }
}
