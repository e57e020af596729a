package vm.interp.threaded;

import static vm.bytecode.Opcodes.ACONST_NULL;
import static vm.bytecode.Opcodes.ANEWARRAY;
import static vm.bytecode.Opcodes.ARRAYLENGTH;
import static vm.bytecode.Opcodes.BIPUSH;
import static vm.bytecode.Opcodes.CHECKCAST;
import static vm.bytecode.Opcodes.DCONST_0;
import static vm.bytecode.Opcodes.DCONST_1;
import static vm.bytecode.Opcodes.DUP;
import static vm.bytecode.Opcodes.DUP2;
import static vm.bytecode.Opcodes.DUP2_X1;
import static vm.bytecode.Opcodes.DUP2_X2;
import static vm.bytecode.Opcodes.DUP_X1;
import static vm.bytecode.Opcodes.DUP_X2;
import static vm.bytecode.Opcodes.FCONST_0;
import static vm.bytecode.Opcodes.FCONST_1;
import static vm.bytecode.Opcodes.FCONST_2;
import static vm.bytecode.Opcodes.GETFIELD;
import static vm.bytecode.Opcodes.GETSTATIC;
import static vm.bytecode.Opcodes.ICONST_0;
import static vm.bytecode.Opcodes.IINC;
import static vm.bytecode.Opcodes.INSTANCEOF;
import static vm.bytecode.Opcodes.LCONST_0;
import static vm.bytecode.Opcodes.LCONST_1;
import static vm.bytecode.Opcodes.LDC;
import static vm.bytecode.Opcodes.MONITORENTER;
import static vm.bytecode.Opcodes.MONITOREXIT;
import static vm.bytecode.Opcodes.MULTIANEWARRAY;
import static vm.bytecode.Opcodes.NEW;
import static vm.bytecode.Opcodes.NEWARRAY;
import static vm.bytecode.Opcodes.NOP;
import static vm.bytecode.Opcodes.POP;
import static vm.bytecode.Opcodes.POP2;
import static vm.bytecode.Opcodes.PUTFIELD;
import static vm.bytecode.Opcodes.PUTSTATIC;
import static vm.bytecode.Opcodes.SIPUSH;
import static vm.bytecode.Opcodes.SWAP;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import vm.api.engine.Constant;
import vm.api.engine.LinkedCall;
import vm.api.model.GuestClass;
import vm.api.model.GuestField;
import vm.api.model.Kind;
import vm.api.runtime.Root;
import vm.bytecode.Instructions;

/** Translates any instruction after which control goes on to the next one. */
final class StraightTranslator {
    private StraightTranslator() {}

    /** @param linked the instruction's {@link Linkage}, if it has one */
    static void translate(Scope at, int opcode, @Nullable Object linked) {
        if (linked != null) {
            translateLinked(at, opcode, linked);
        } else if (Instructions.isLoad(opcode)) {
            load(at, Instructions.localIndex(at.bytes, at.bci), Instructions.localKind(opcode));
        } else if (Instructions.isStore(opcode)) {
            at.stack.store(Instructions.localIndex(at.bytes, at.bci), Instructions.localKind(opcode));
        } else if (opcode >= ACONST_NULL && opcode <= SIPUSH) {
            at.stack.push(literal(at, opcode));
        } else if (NumberTranslator.handles(opcode)) {
            NumberTranslator.translate(at, opcode);
        } else if (Instructions.isArrayLoad(opcode)) {
            HeapTranslator.getElement(at, Instructions.elementKind(opcode));
        } else if (Instructions.isArrayStore(opcode)) {
            HeapTranslator.putElement(at, Instructions.elementKind(opcode));
        } else {
            translateOther(at, opcode);
        }
    }

    private static void translateLinked(Scope at, int opcode, Object linked) {
        switch (opcode) {
            case LDC -> at.stack.push(constant((Constant) linked));
            case GETFIELD -> HeapTranslator.getField(at, (GuestField) linked);
            case PUTFIELD, PUTSTATIC -> HeapTranslator.putField(at, (GuestField) linked);
            case GETSTATIC -> HeapTranslator.getStatic(at, (GuestField) linked);
            case NEW -> ObjectTranslator.newInstance(at, (GuestClass) linked);
            case ANEWARRAY -> ObjectTranslator.newArray(at, (GuestClass) linked);
            case MULTIANEWARRAY -> ObjectTranslator.newMultiArray(at, (GuestClass) linked);
            case CHECKCAST -> ObjectTranslator.cast(at, (GuestClass) linked);
            case INSTANCEOF -> ObjectTranslator.isInstance(at, (GuestClass) linked);
            default -> CallTranslator.translate(at, (LinkedCall) linked);
        }
    }

    private static void translateOther(Scope at, int opcode) {
        OperandStack stack = at.stack;
        switch (opcode) {
            case NOP -> {}
            case POP, POP2 -> {
                stack.flushUnlessLeaves(opcode - POP + 1);
                stack.drop(opcode - POP + 1);
            }
            case DUP, DUP_X1, DUP_X2 -> stack.duplicate(1, opcode - DUP);
            case DUP2, DUP2_X1, DUP2_X2 -> stack.duplicate(2, opcode - DUP2);
            case SWAP -> stack.swap();
            case IINC -> {
                int local = Instructions.localIndex(at.bytes, at.bci);
                stack.push(Operand.sum(local, Instructions.increment(at.bytes, at.bci)));
                stack.store(local, Kind.INT);
            }
            case ARRAYLENGTH -> HeapTranslator.length(at);
            case NEWARRAY ->
                ObjectTranslator.newArray(
                        at, at.code.vm.classes().primitiveArray(Instructions.newArrayKind(at.bytes, at.bci)));
            case MONITORENTER, MONITOREXIT -> ObjectTranslator.monitor(at, opcode == MONITORENTER);
            default -> throw new IllegalStateException("opcode " + opcode + " in " + at.method);
        }
    }

    private static void load(Scope at, int local, Kind kind) {
        if (at.caller == null) {
            at.stack.push(Operand.slot(local, kind));
        } else {
            at.stack.push(at.stack.get(at.firstArgument + local), kind);
        }
    }

    private static Operand literal(Scope at, int opcode) {
        return switch (opcode) {
            case ACONST_NULL -> Operand.constant(0, Kind.REFERENCE);
            case LCONST_0, LCONST_1 -> Operand.constant(opcode - LCONST_0, Kind.LONG);
            case FCONST_0, FCONST_1, FCONST_2 ->
                Operand.constant(Float.floatToRawIntBits((float) (opcode - FCONST_0)), Kind.FLOAT);
            case DCONST_0, DCONST_1 -> Operand.constant(Double.doubleToRawLongBits(opcode - DCONST_0), Kind.DOUBLE);
            case BIPUSH -> Operand.constant(at.bytes[at.bci + 1], Kind.INT);
            case SIPUSH -> Operand.constant(Instructions.s2(at.bytes, at.bci + 1), Kind.INT);
            default -> Operand.constant(opcode - ICONST_0, Kind.INT);
        };
    }

    private static Operand constant(Constant constant) {
        Kind kind = constant.kind().onStack();
        return constant.root() != null
                ? object(Objects.requireNonNull(constant.root()))
                : Operand.constant(kind.slots() == 2 ? constant.bits() : (int) constant.bits(), kind);
    }

    static Operand object(Root root) {
        return Operand.tree(MovesNodes.root(root), Kind.REFERENCE);
    }
}
