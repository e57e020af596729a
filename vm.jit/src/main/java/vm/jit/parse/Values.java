package vm.jit.parse;

import static vm.bytecode.Opcodes.DREM;
import static vm.bytecode.Opcodes.I2B;
import static vm.bytecode.Opcodes.I2C;
import static vm.bytecode.Opcodes.I2L;
import static vm.bytecode.Opcodes.I2S;
import static vm.bytecode.Opcodes.IADD;
import static vm.bytecode.Opcodes.IAND;
import static vm.bytecode.Opcodes.IDIV;
import static vm.bytecode.Opcodes.IMUL;
import static vm.bytecode.Opcodes.INEG;
import static vm.bytecode.Opcodes.IOR;
import static vm.bytecode.Opcodes.IREM;
import static vm.bytecode.Opcodes.ISHL;
import static vm.bytecode.Opcodes.ISHR;
import static vm.bytecode.Opcodes.ISUB;
import static vm.bytecode.Opcodes.IUSHR;
import static vm.bytecode.Opcodes.IXOR;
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

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import vm.api.model.Kind;
import vm.api.runtime.Root;
import vm.jit.ir.KnownObject;
import vm.jit.ir.Location;
import vm.jit.ir.Node;
import vm.jit.ir.ObjectType;
import vm.jit.ir.Op;

/** Makes constants and arithmetic, and folds what is known while compiling. */
final class Values {
    private final List<Node> objects = new ArrayList<>();
    private final Unit unit;
    private final Builder builder;

    Values(Unit unit) {
        this.unit = unit;
        this.builder = unit.builder;
    }

    /** The one node for the object in a root that lasts as long as the code. */
    Node object(Root root) {
        return object(root.ref, root);
    }

    /** The constant for some slot bits. A reference must be fresh. */
    Node constant(Kind kind, long bits) {
        return kind == Kind.REFERENCE ? object((int) bits, null) : unit.graph.constant(kind.onStack(), bits);
    }

    /** The bare reference of a known object. */
    static int refOf(Node object) {
        return object.data(KnownObject.class).ref();
    }

    private Node object(int ref, @Nullable Root root) {
        if (ref == 0) {
            return builder.zero(Kind.REFERENCE);
        }
        for (Node known : objects) {
            if (refOf(known) == ref) {
                return known;
            }
        }
        Node object = unit.graph.newNode(Op.OBJECT, Kind.REFERENCE);
        object.data = new KnownObject(unit.thread.handle(ref), root);
        object.type = ObjectType.exactly(unit.vm.heap().classOf(ref));
        object.isNonNull = true;
        objects.add(object);
        return object;
    }

    /** What an int becomes when it is returned or stored as a kind. */
    Node narrow(Kind kind, Node value) {
        if (value.isBoolean
                || (value.op == Op.LOAD && value.data(Location.class).kind() == kind)) {
            return value;
        }
        return switch (kind) {
            case BOOLEAN -> {
                Node bit = arithmetic(IAND, Kind.INT, value, builder.integer(1));
                bit.isBoolean = true;
                yield bit;
            }
            case BYTE -> arithmetic(I2B, Kind.INT, value);
            case CHAR -> arithmetic(I2C, Kind.INT, value);
            case SHORT -> arithmetic(I2S, Kind.INT, value);
            default -> value;
        };
    }

    /** One of the JVM's operators. A divisor has been checked. */
    Node arithmetic(int opcode, Kind kind, Node... operands) {
        Node left = operands[0];
        Node right = operands[operands.length - 1];
        if (left.isConstant() && right.isConstant()) {
            Long folded = fold(opcode, left.bits, right.bits);
            if (folded != null) {
                return unit.graph.constant(kind, folded);
            }
        }
        if (right.isConstant(0) && ignoresZero(opcode)) {
            return left;
        }
        if (opcode >= I2B && opcode <= I2S && left.isArithmetic(opcode)) {
            return left;
        }
        return builder.pure(Op.ARITHMETIC, kind, opcode, null, null, operands);
    }

    private static boolean ignoresZero(int opcode) {
        return switch (opcode) {
            case IADD, LADD, ISUB, LSUB, ISHL, LSHL, ISHR, LSHR, IUSHR, LUSHR, IOR, LOR, IXOR, LXOR -> true;
            default -> false;
        };
    }

    /** Ints come sign-extended, and their results are cut to size. Floating point is left to the host. */
    private static @Nullable Long fold(int opcode, long a, long b) {
        if (b == 0 && opcode >= IDIV && opcode <= DREM) {
            return null;
        }
        return switch (opcode) {
            case IADD, LADD -> a + b;
            case ISUB, LSUB -> a - b;
            case IMUL, LMUL -> a * b;
            case IDIV, LDIV -> a / b;
            case IREM, LREM -> a % b;
            case INEG, LNEG -> -a;
            case IAND, LAND -> a & b;
            case IOR, LOR -> a | b;
            case IXOR, LXOR -> a ^ b;
            case ISHL -> a << (b & 31);
            case ISHR -> a >> (b & 31);
            case IUSHR -> (a & 0xFFFF_FFFFL) >> (b & 31);
            case LSHL -> a << b;
            case LSHR -> a >> b;
            case LUSHR -> a >>> b;
            case I2L, L2I -> a;
            case I2B -> (long) (byte) a;
            case I2C -> (long) (char) a;
            case I2S -> (long) (short) a;
            case LCMP -> (long) Long.compare(a, b);
            default -> null;
        };
    }
}
