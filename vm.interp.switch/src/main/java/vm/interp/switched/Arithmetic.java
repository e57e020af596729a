package vm.interp.switched;

import static vm.api.memory.Memory.getDouble;
import static vm.api.memory.Memory.getFloat;
import static vm.api.memory.Memory.getInt;
import static vm.api.memory.Memory.getLong;
import static vm.bytecode.Opcodes.D2F;
import static vm.bytecode.Opcodes.D2I;
import static vm.bytecode.Opcodes.D2L;
import static vm.bytecode.Opcodes.DADD;
import static vm.bytecode.Opcodes.DCMPG;
import static vm.bytecode.Opcodes.DCMPL;
import static vm.bytecode.Opcodes.DCONST_0;
import static vm.bytecode.Opcodes.DCONST_1;
import static vm.bytecode.Opcodes.DMUL;
import static vm.bytecode.Opcodes.DNEG;
import static vm.bytecode.Opcodes.DREM;
import static vm.bytecode.Opcodes.DSUB;
import static vm.bytecode.Opcodes.F2D;
import static vm.bytecode.Opcodes.F2I;
import static vm.bytecode.Opcodes.F2L;
import static vm.bytecode.Opcodes.FADD;
import static vm.bytecode.Opcodes.FCMPG;
import static vm.bytecode.Opcodes.FCMPL;
import static vm.bytecode.Opcodes.FCONST_0;
import static vm.bytecode.Opcodes.FCONST_1;
import static vm.bytecode.Opcodes.FCONST_2;
import static vm.bytecode.Opcodes.FDIV;
import static vm.bytecode.Opcodes.FMUL;
import static vm.bytecode.Opcodes.FNEG;
import static vm.bytecode.Opcodes.FREM;
import static vm.bytecode.Opcodes.FSUB;
import static vm.bytecode.Opcodes.I2B;
import static vm.bytecode.Opcodes.I2C;
import static vm.bytecode.Opcodes.I2D;
import static vm.bytecode.Opcodes.I2F;
import static vm.bytecode.Opcodes.I2S;
import static vm.bytecode.Opcodes.IAND;
import static vm.bytecode.Opcodes.IDIV;
import static vm.bytecode.Opcodes.IMUL;
import static vm.bytecode.Opcodes.INEG;
import static vm.bytecode.Opcodes.IOR;
import static vm.bytecode.Opcodes.IREM;
import static vm.bytecode.Opcodes.ISHL;
import static vm.bytecode.Opcodes.ISHR;
import static vm.bytecode.Opcodes.IUSHR;
import static vm.bytecode.Opcodes.L2D;
import static vm.bytecode.Opcodes.L2F;
import static vm.bytecode.Opcodes.LADD;
import static vm.bytecode.Opcodes.LAND;
import static vm.bytecode.Opcodes.LCMP;
import static vm.bytecode.Opcodes.LCONST_0;
import static vm.bytecode.Opcodes.LCONST_1;
import static vm.bytecode.Opcodes.LDIV;
import static vm.bytecode.Opcodes.LMUL;
import static vm.bytecode.Opcodes.LNEG;
import static vm.bytecode.Opcodes.LOR;
import static vm.bytecode.Opcodes.LSHL;
import static vm.bytecode.Opcodes.LSHR;
import static vm.bytecode.Opcodes.LSUB;
import static vm.bytecode.Opcodes.LUSHR;
import static vm.interp.switched.Slots.FOUR;
import static vm.interp.switched.Slots.ONE;
import static vm.interp.switched.Slots.THREE;
import static vm.interp.switched.Slots.TWO;

import vm.api.memory.Memory;
import vm.api.runtime.Faults;
import vm.api.runtime.GuestThread;
import vm.bytecode.Instructions;
import vm.bytecode.Operations;

/** Instructions on numbers. The host's operators have the very semantics that the specification asks for. */
final class Arithmetic {
    private Arithmetic() {}

    static int ints(int opcode, int a, int b) {
        return switch (opcode) {
            case IMUL -> a * b;
            case ISHL -> a << b;
            case ISHR -> a >> b;
            case IUSHR -> a >>> b;
            case IAND -> a & b;
            case IOR -> a | b;
            default -> a ^ b;
        };
    }

    static long longs(int opcode, long a, long b) {
        return switch (opcode) {
            case LADD -> a + b;
            case LSUB -> a - b;
            case LMUL -> a * b;
            case LAND -> a & b;
            case LOR -> a | b;
            default -> a ^ b;
        };
    }

    static double doubles(int opcode, double a, double b) {
        return switch (opcode) {
            case DADD -> a + b;
            case DSUB -> a - b;
            case DMUL -> a * b;
            default -> a / b;
        };
    }

    /** Integer division and remainder, the only arithmetic that can throw. */
    static long divide(InterpretedMethod m, GuestThread thread, long fp, int pc, long sp) {
        int opcode = Instructions.opcode(m.code, pc);
        if (opcode == IDIV || opcode == IREM) {
            int a = getInt(sp - TWO);
            int b = getInt(sp - ONE);
            if (b != 0) {
                return pushInt(sp - TWO, opcode == IDIV ? a / b : a % b);
            }
        } else {
            long a = getLong(sp - FOUR);
            long b = getLong(sp - TWO);
            if (b != 0) {
                return pushLong(sp - FOUR, opcode == LDIV ? a / b : a % b);
            }
        }
        throw Faults.divisionByZero(m.publish(thread, fp, pc, sp));
    }

    /** The one-byte instructions that the {@link Interpreter} does not handle itself. */
    static long other(int opcode, long sp) {
        return switch (opcode) {
            case LCONST_0, LCONST_1 -> pushLong(sp, opcode - LCONST_0);
            case FCONST_0, FCONST_1, FCONST_2 -> pushFloat(sp, opcode - FCONST_0);
            case DCONST_0, DCONST_1 -> pushDouble(sp, opcode - DCONST_0);

            case FADD -> pushFloat(sp - TWO, getFloat(sp - TWO) + getFloat(sp - ONE));
            case FSUB -> pushFloat(sp - TWO, getFloat(sp - TWO) - getFloat(sp - ONE));
            case FMUL -> pushFloat(sp - TWO, getFloat(sp - TWO) * getFloat(sp - ONE));
            case FDIV -> pushFloat(sp - TWO, getFloat(sp - TWO) / getFloat(sp - ONE));
            case FREM -> pushFloat(sp - TWO, getFloat(sp - TWO) % getFloat(sp - ONE));
            case DREM -> pushDouble(sp - FOUR, getDouble(sp - FOUR) % getDouble(sp - TWO));

            case INEG -> pushInt(sp - ONE, -getInt(sp - ONE));
            case LNEG -> pushLong(sp - TWO, -getLong(sp - TWO));
            case FNEG -> pushFloat(sp - ONE, -getFloat(sp - ONE));
            case DNEG -> pushDouble(sp - TWO, -getDouble(sp - TWO));

            case LSHL -> pushLong(sp - THREE, getLong(sp - THREE) << getInt(sp - ONE));
            case LSHR -> pushLong(sp - THREE, getLong(sp - THREE) >> getInt(sp - ONE));
            case LUSHR -> pushLong(sp - THREE, getLong(sp - THREE) >>> getInt(sp - ONE));

            case I2B -> pushInt(sp - ONE, (byte) getInt(sp - ONE));
            case I2C -> pushInt(sp - ONE, (char) getInt(sp - ONE));
            case I2S -> pushInt(sp - ONE, (short) getInt(sp - ONE));
            case I2F -> pushFloat(sp - ONE, (float) getInt(sp - ONE));
            case I2D -> pushDouble(sp - ONE, getInt(sp - ONE));
            case L2F -> pushFloat(sp - TWO, (float) getLong(sp - TWO));
            case L2D -> pushDouble(sp - TWO, (double) getLong(sp - TWO));
            case F2I -> pushInt(sp - ONE, (int) getFloat(sp - ONE));
            case F2L -> pushLong(sp - ONE, (long) getFloat(sp - ONE));
            case F2D -> pushDouble(sp - ONE, getFloat(sp - ONE));
            case D2I -> pushInt(sp - TWO, (int) getDouble(sp - TWO));
            case D2L -> pushLong(sp - TWO, (long) getDouble(sp - TWO));
            case D2F -> pushFloat(sp - TWO, (float) getDouble(sp - TWO));

            case LCMP -> pushInt(sp - FOUR, Operations.lcmp(getLong(sp - FOUR), getLong(sp - TWO)));
            case FCMPL -> pushInt(sp - TWO, Operations.fcmpl(getFloat(sp - TWO), getFloat(sp - ONE)));
            case FCMPG -> pushInt(sp - TWO, Operations.fcmpg(getFloat(sp - TWO), getFloat(sp - ONE)));
            case DCMPL -> pushInt(sp - FOUR, Operations.dcmpl(getDouble(sp - FOUR), getDouble(sp - TWO)));
            case DCMPG -> pushInt(sp - FOUR, Operations.dcmpg(getDouble(sp - FOUR), getDouble(sp - TWO)));

            default -> throw new IllegalStateException("verified code holds opcode " + opcode);
        };
    }

    private static long pushInt(long sp, int value) {
        Memory.putLong(sp, value);
        return sp + ONE;
    }

    private static long pushLong(long sp, long value) {
        Memory.putLong(sp, value);
        return sp + TWO;
    }

    private static long pushFloat(long sp, float value) {
        return pushInt(sp, Float.floatToRawIntBits(value));
    }

    private static long pushDouble(long sp, double value) {
        Memory.putDouble(sp, value);
        return sp + TWO;
    }
}
