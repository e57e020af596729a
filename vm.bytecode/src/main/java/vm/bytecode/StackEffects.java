package vm.bytecode;

import static vm.bytecode.Opcodes.DUP;
import static vm.bytecode.Opcodes.GETFIELD;
import static vm.bytecode.Opcodes.GETSTATIC;
import static vm.bytecode.Opcodes.INVOKEDYNAMIC;
import static vm.bytecode.Opcodes.INVOKEINTERFACE;
import static vm.bytecode.Opcodes.INVOKESPECIAL;
import static vm.bytecode.Opcodes.INVOKESTATIC;
import static vm.bytecode.Opcodes.INVOKEVIRTUAL;
import static vm.bytecode.Opcodes.LDC;
import static vm.bytecode.Opcodes.MULTIANEWARRAY;
import static vm.bytecode.Opcodes.PUTFIELD;
import static vm.bytecode.Opcodes.PUTSTATIC;
import static vm.bytecode.Opcodes.SWAP;

import vm.api.classfile.ConstantPool;
import vm.api.classfile.Descriptors;
import vm.api.model.Kind;

/** What instructions do to the operand stack, counted in slots. */
public final class StackEffects {
    /** For each opcode whose effect is fixed, a digit for the slots popped and the letter of the kind pushed. */
    private static final String FIXED = "0V0L0I0I0I0I0I0I0I0J0J0F0F0F0D0D0I0I??????" // constants
            + "0I0J0F0D0L0I0I0I0I0J0J0J0J0F0F0F0F0D0D0D0D0L0L0L0L" // loads
            + "2I2J2F2D2L2I2I2I" // array loads
            + "1V2V1V2V1V1V1V1V1V2V2V2V2V1V1V1V1V2V2V2V2V1V1V1V1V" // stores
            + "3V4V3V4V3V3V3V3V" // array stores
            + "1V2V1V2V3V2V3V4V2V" // pop to swap
            + "2I4J2F4D2I4J2F4D2I4J2F4D2I4J2F4D2I4J2F4D1I2J1F2D" // add to neg
            + "2I3J2I3J2I3J2I4J2I4J2I4J0V" // shifts, bitwise operations, iinc
            + "1J1F1D2I2F2D1I1J1D2I2J2F1I1I1I" // conversions
            + "4I2I2I4I4I" // comparisons
            + "1V1V1V1V1V1V2V2V2V2V2V2V2V2V0V????1V1V" // branches
            + "1V2V1V2V1V0V" // returns
            + "??????????????????" // fields and calls
            + "0L1L1L1I1V1L1I1V1V???L1V1V0V??"; // new to jsr_w

    /** For {@code dup} to {@code swap}. */
    private static final int[][] SHUFFLES = {
        {0, 0}, {1, 0, 1}, {2, 0, 1, 2}, {0, 1, 0, 1}, {1, 2, 0, 1, 2}, {2, 3, 0, 1, 2, 3}, {1, 0}
    };

    private StackEffects() {}

    /** Whether an opcode is {@code swap} or one of the forms of {@code dup}. */
    public static boolean isShuffle(int opcode) {
        return opcode >= DUP && opcode <= SWAP;
    }

    /** What a shuffle pushes, in order, as indexes into the slots it popped, the deepest being 0. Not to be changed. */
    public static int[] shuffle(int opcode) {
        return SHUFFLES[opcode - DUP];
    }

    public static int popped(ConstantPool pool, byte[] code, int bci) {
        int opcode = Instructions.generalOpcode(code, bci);
        return switch (opcode) {
            case LDC, GETSTATIC -> 0;
            case GETFIELD -> 1;
            case PUTSTATIC -> Kind.of(descriptor(pool, code, bci)).slots();
            case PUTFIELD -> 1 + Kind.of(descriptor(pool, code, bci)).slots();
            case INVOKESTATIC, INVOKEDYNAMIC -> Descriptors.parameterSlots(descriptor(pool, code, bci));
            case INVOKEVIRTUAL, INVOKESPECIAL, INVOKEINTERFACE ->
                1 + Descriptors.parameterSlots(descriptor(pool, code, bci));
            case MULTIANEWARRAY -> Instructions.dimensions(code, bci);
            default -> FIXED.charAt(2 * opcode) - '0';
        };
    }

    /** The kind, as {@linkplain Kind#onStack on the stack}, that is pushed; {@code VOID} for none and for shuffles. */
    public static Kind pushed(ConstantPool pool, byte[] code, int bci) {
        int opcode = Instructions.generalOpcode(code, bci);
        if (Instructions.isInvoke(opcode)) {
            return Kind.of(Descriptors.result(descriptor(pool, code, bci))).onStack();
        }
        return switch (opcode) {
            case LDC -> constantKind(pool, Instructions.poolIndex(code, bci));
            case GETSTATIC, GETFIELD -> Kind.of(descriptor(pool, code, bci)).onStack();
            case PUTSTATIC, PUTFIELD -> Kind.VOID;
            default ->
                switch (FIXED.charAt(2 * opcode + 1)) {
                    case 'I' -> Kind.INT;
                    case 'J' -> Kind.LONG;
                    case 'F' -> Kind.FLOAT;
                    case 'D' -> Kind.DOUBLE;
                    case 'L' -> Kind.REFERENCE;
                    default -> Kind.VOID;
                };
        };
    }

    private static Kind constantKind(ConstantPool pool, int index) {
        return switch (pool.tag(index)) {
            case ConstantPool.INTEGER -> Kind.INT;
            case ConstantPool.LONG -> Kind.LONG;
            case ConstantPool.FLOAT -> Kind.FLOAT;
            case ConstantPool.DOUBLE -> Kind.DOUBLE;
            case ConstantPool.DYNAMIC -> Kind.of(pool.descriptor(index)).onStack();
            default -> Kind.REFERENCE;
        };
    }

    private static String descriptor(ConstantPool pool, byte[] code, int bci) {
        return pool.descriptor(Instructions.poolIndex(code, bci));
    }
}
