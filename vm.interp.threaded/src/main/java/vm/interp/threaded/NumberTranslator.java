package vm.interp.threaded;

import static vm.bytecode.Opcodes.D2F;
import static vm.bytecode.Opcodes.D2I;
import static vm.bytecode.Opcodes.D2L;
import static vm.bytecode.Opcodes.DADD;
import static vm.bytecode.Opcodes.DCMPG;
import static vm.bytecode.Opcodes.DCMPL;
import static vm.bytecode.Opcodes.DDIV;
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
import static vm.bytecode.Opcodes.FDIV;
import static vm.bytecode.Opcodes.FMUL;
import static vm.bytecode.Opcodes.FNEG;
import static vm.bytecode.Opcodes.FREM;
import static vm.bytecode.Opcodes.FSUB;
import static vm.bytecode.Opcodes.I2B;
import static vm.bytecode.Opcodes.I2C;
import static vm.bytecode.Opcodes.I2D;
import static vm.bytecode.Opcodes.I2F;
import static vm.bytecode.Opcodes.I2L;
import static vm.bytecode.Opcodes.I2S;
import static vm.bytecode.Opcodes.IADD;
import static vm.bytecode.Opcodes.IAND;
import static vm.bytecode.Opcodes.IDIV;
import static vm.bytecode.Opcodes.IINC;
import static vm.bytecode.Opcodes.IMUL;
import static vm.bytecode.Opcodes.INEG;
import static vm.bytecode.Opcodes.IOR;
import static vm.bytecode.Opcodes.IREM;
import static vm.bytecode.Opcodes.ISHL;
import static vm.bytecode.Opcodes.ISHR;
import static vm.bytecode.Opcodes.ISUB;
import static vm.bytecode.Opcodes.IUSHR;
import static vm.bytecode.Opcodes.IXOR;
import static vm.bytecode.Opcodes.L2D;
import static vm.bytecode.Opcodes.L2F;
import static vm.bytecode.Opcodes.L2I;
import static vm.bytecode.Opcodes.LADD;
import static vm.bytecode.Opcodes.LAND;
import static vm.bytecode.Opcodes.LCMP;
import static vm.bytecode.Opcodes.LDIV;
import static vm.bytecode.Opcodes.LMUL;
import static vm.bytecode.Opcodes.LNEG;
import static vm.bytecode.Opcodes.LOR;
import static vm.bytecode.Opcodes.LREM;
import static vm.bytecode.Opcodes.LSHL;
import static vm.bytecode.Opcodes.LSHR;
import static vm.bytecode.Opcodes.LSUB;
import static vm.bytecode.Opcodes.LUSHR;
import static vm.bytecode.Opcodes.LXOR;

import vm.api.model.Kind;
import vm.bytecode.Operations;

/** Translates the instructions that compute with numbers. None emits a statement. */
final class NumberTranslator {
    /** Arithmetic opcodes come in runs of these four, and shifts and bit operations in runs of the first two. */
    private static final Kind[] KINDS = {Kind.INT, Kind.LONG, Kind.FLOAT, Kind.DOUBLE};

    private NumberTranslator() {}

    static boolean handles(int opcode) {
        return opcode >= IADD && opcode <= DCMPG && opcode != IINC;
    }

    static void translate(Scope at, int opcode) {
        OperandStack stack = at.stack;
        Kind kind = inputKind(opcode);
        if ((opcode >= INEG && opcode <= DNEG) || (opcode >= I2L && opcode <= I2S)) {
            stack.push(unary(opcode, stack.pop(kind)));
            return;
        }
        Operand b = stack.pop(opcode >= ISHL && opcode <= LUSHR ? Kind.INT : kind);
        Operand a = stack.pop(kind);
        if (opcode == IADD && b.isConstant()) {
            stack.push(plus(a, (int) b.bits));
        } else if (opcode == ISUB && b.isConstant()) {
            stack.push(plus(a, -(int) b.bits));
        } else if (a.isConstant() && commutes(opcode)) {
            stack.push(Operand.tree(binary(at, opcode, b, a), kind, b));
        } else {
            stack.push(Operand.tree(binary(at, opcode, a, b), opcode >= LCMP ? Kind.INT : kind, a, b));
        }
    }

    static Operand plus(Operand a, int addend) {
        if (a.isConstant()) {
            return Operand.constant((int) a.bits + addend, Kind.INT);
        }
        return a.isLeaf()
                ? Operand.sum(a.slot, (int) a.bits + addend)
                : Operand.tree(ArithmeticNodes.iadd(a, Operand.constant(addend, Kind.INT)), Kind.INT, a);
    }

    /** The value as a result or a field of this kind has it. */
    static Operand narrowed(Operand value, Kind kind) {
        if (kind.onStack() == kind || value.kind == kind) {
            return value;
        }
        if (value.isConstant()) {
            return Operand.constant(Operations.narrow(kind, (int) value.bits), kind);
        }
        return kind == Kind.BOOLEAN
                ? Operand.tree(ArithmeticNodes.iand(value, Operand.constant(1, Kind.INT)), kind, value)
                : unary(kind == Kind.BYTE ? I2B : kind == Kind.CHAR ? I2C : I2S, value);
    }

    private static boolean commutes(int opcode) {
        return opcode == IADD
                || opcode == LADD
                || (opcode >= IMUL && opcode <= DMUL)
                || (opcode >= IAND && opcode <= LXOR);
    }

    private static Kind inputKind(int opcode) {
        if (opcode <= DNEG) {
            return KINDS[(opcode - IADD) % 4];
        }
        if (opcode <= LXOR) {
            return KINDS[(opcode - ISHL) % 2];
        }
        if (opcode <= D2F) {
            return KINDS[(opcode - I2L) / 3];
        }
        return opcode <= I2S ? Kind.INT : opcode == LCMP ? Kind.LONG : opcode <= FCMPG ? Kind.FLOAT : Kind.DOUBLE;
    }

    private static Operand unary(int opcode, Operand a) {
        return switch (opcode) {
            case INEG -> Operand.tree(ConversionsNodes.ineg(a), Kind.INT, a);
            case LNEG -> Operand.tree(ConversionsNodes.lneg(a), Kind.LONG, a);
            case FNEG -> Operand.tree(ConversionsNodes.fneg(a), Kind.FLOAT, a);
            case DNEG -> Operand.tree(ConversionsNodes.dneg(a), Kind.DOUBLE, a);
            case I2L -> Operand.tree(ConversionsNodes.i2l(a), Kind.LONG, a);
            case I2F -> Operand.tree(ConversionsNodes.i2f(a), Kind.FLOAT, a);
            case I2D -> Operand.tree(ConversionsNodes.i2d(a), Kind.DOUBLE, a);
            case L2I -> Operand.tree(ConversionsNodes.l2i(a), Kind.INT, a);
            case L2F -> Operand.tree(ConversionsNodes.l2f(a), Kind.FLOAT, a);
            case L2D -> Operand.tree(ConversionsNodes.l2d(a), Kind.DOUBLE, a);
            case F2I -> Operand.tree(ConversionsNodes.f2i(a), Kind.INT, a);
            case F2L -> Operand.tree(ConversionsNodes.f2l(a), Kind.LONG, a);
            case F2D -> Operand.tree(ConversionsNodes.f2d(a), Kind.DOUBLE, a);
            case D2I -> Operand.tree(ConversionsNodes.d2i(a), Kind.INT, a);
            case D2L -> Operand.tree(ConversionsNodes.d2l(a), Kind.LONG, a);
            case D2F -> Operand.tree(ConversionsNodes.d2f(a), Kind.FLOAT, a);
            case I2B -> Operand.tree(ConversionsNodes.i2b(a), Kind.BYTE, a);
            case I2C -> Operand.tree(ConversionsNodes.i2c(a), Kind.CHAR, a);
            case I2S -> Operand.tree(ConversionsNodes.i2s(a), Kind.SHORT, a);
            default -> throw new IllegalArgumentException("opcode " + opcode);
        };
    }

    private static Node binary(Scope at, int opcode, Operand a, Operand b) {
        return switch (opcode) {
            case IADD -> ArithmeticNodes.iadd(a, b);
            case ISUB -> ArithmeticNodes.isub(a, b);
            case IMUL -> ArithmeticNodes.imul(a, b);
            case IDIV -> ArithmeticNodes.idiv(a, b, at.faultSite());
            case IREM -> ArithmeticNodes.irem(a, b, at.faultSite());
            case IAND -> ArithmeticNodes.iand(a, b);
            case IOR -> ArithmeticNodes.ior(a, b);
            case IXOR -> ArithmeticNodes.ixor(a, b);
            case ISHL -> ArithmeticNodes.ishl(a, b);
            case ISHR -> ArithmeticNodes.ishr(a, b);
            case IUSHR -> ArithmeticNodes.iushr(a, b);
            case LADD -> ArithmeticNodes.ladd(a, b);
            case LSUB -> ArithmeticNodes.lsub(a, b);
            case LMUL -> ArithmeticNodes.lmul(a, b);
            case LDIV -> ArithmeticNodes.ldiv(a, b, at.faultSite());
            case LREM -> ArithmeticNodes.lrem(a, b, at.faultSite());
            case LAND -> ArithmeticNodes.land(a, b);
            case LOR -> ArithmeticNodes.lor(a, b);
            case LXOR -> ArithmeticNodes.lxor(a, b);
            case LSHL -> ArithmeticNodes.lshl(a, b);
            case LSHR -> ArithmeticNodes.lshr(a, b);
            case LUSHR -> ArithmeticNodes.lushr(a, b);
            case FADD -> ArithmeticNodes.fadd(a, b);
            case FSUB -> ArithmeticNodes.fsub(a, b);
            case FMUL -> ArithmeticNodes.fmul(a, b);
            case FDIV -> ArithmeticNodes.fdiv(a, b);
            case FREM -> ArithmeticNodes.frem(a, b);
            case DADD -> ArithmeticNodes.dadd(a, b);
            case DSUB -> ArithmeticNodes.dsub(a, b);
            case DMUL -> ArithmeticNodes.dmul(a, b);
            case DDIV -> ArithmeticNodes.ddiv(a, b);
            case DREM -> ArithmeticNodes.drem(a, b);
            case LCMP -> ConversionsNodes.lcmp(a, b);
            case FCMPL -> ConversionsNodes.fcmpl(a, b);
            case FCMPG -> ConversionsNodes.fcmpg(a, b);
            case DCMPL -> ConversionsNodes.dcmpl(a, b);
            case DCMPG -> ConversionsNodes.dcmpg(a, b);
            default -> throw new IllegalArgumentException("opcode " + opcode);
        };
    }
}
