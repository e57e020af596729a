package vm.loader.verify;

import static vm.bytecode.Opcodes.AALOAD;
import static vm.bytecode.Opcodes.AASTORE;
import static vm.bytecode.Opcodes.ACONST_NULL;
import static vm.bytecode.Opcodes.ALOAD;
import static vm.bytecode.Opcodes.ANEWARRAY;
import static vm.bytecode.Opcodes.ARETURN;
import static vm.bytecode.Opcodes.ARRAYLENGTH;
import static vm.bytecode.Opcodes.ASTORE;
import static vm.bytecode.Opcodes.ATHROW;
import static vm.bytecode.Opcodes.BALOAD;
import static vm.bytecode.Opcodes.BASTORE;
import static vm.bytecode.Opcodes.CALOAD;
import static vm.bytecode.Opcodes.CASTORE;
import static vm.bytecode.Opcodes.CHECKCAST;
import static vm.bytecode.Opcodes.DALOAD;
import static vm.bytecode.Opcodes.DASTORE;
import static vm.bytecode.Opcodes.DCMPL;
import static vm.bytecode.Opcodes.DLOAD;
import static vm.bytecode.Opcodes.DRETURN;
import static vm.bytecode.Opcodes.DSTORE;
import static vm.bytecode.Opcodes.DUP;
import static vm.bytecode.Opcodes.DUP2;
import static vm.bytecode.Opcodes.DUP2_X1;
import static vm.bytecode.Opcodes.DUP2_X2;
import static vm.bytecode.Opcodes.DUP_X1;
import static vm.bytecode.Opcodes.DUP_X2;
import static vm.bytecode.Opcodes.FALOAD;
import static vm.bytecode.Opcodes.FASTORE;
import static vm.bytecode.Opcodes.FCMPL;
import static vm.bytecode.Opcodes.FLOAD;
import static vm.bytecode.Opcodes.FRETURN;
import static vm.bytecode.Opcodes.FSTORE;
import static vm.bytecode.Opcodes.GETFIELD;
import static vm.bytecode.Opcodes.GETSTATIC;
import static vm.bytecode.Opcodes.GOTO;
import static vm.bytecode.Opcodes.I2L;
import static vm.bytecode.Opcodes.IADD;
import static vm.bytecode.Opcodes.IALOAD;
import static vm.bytecode.Opcodes.IAND;
import static vm.bytecode.Opcodes.IASTORE;
import static vm.bytecode.Opcodes.IFEQ;
import static vm.bytecode.Opcodes.IFGE;
import static vm.bytecode.Opcodes.IFGT;
import static vm.bytecode.Opcodes.IFLE;
import static vm.bytecode.Opcodes.IFLT;
import static vm.bytecode.Opcodes.IFNE;
import static vm.bytecode.Opcodes.IFNONNULL;
import static vm.bytecode.Opcodes.IFNULL;
import static vm.bytecode.Opcodes.IF_ACMPEQ;
import static vm.bytecode.Opcodes.IF_ACMPNE;
import static vm.bytecode.Opcodes.IF_ICMPEQ;
import static vm.bytecode.Opcodes.IF_ICMPGE;
import static vm.bytecode.Opcodes.IF_ICMPGT;
import static vm.bytecode.Opcodes.IF_ICMPLE;
import static vm.bytecode.Opcodes.IF_ICMPLT;
import static vm.bytecode.Opcodes.IF_ICMPNE;
import static vm.bytecode.Opcodes.IINC;
import static vm.bytecode.Opcodes.ILOAD;
import static vm.bytecode.Opcodes.INEG;
import static vm.bytecode.Opcodes.INSTANCEOF;
import static vm.bytecode.Opcodes.INVOKEDYNAMIC;
import static vm.bytecode.Opcodes.INVOKEINTERFACE;
import static vm.bytecode.Opcodes.INVOKESPECIAL;
import static vm.bytecode.Opcodes.INVOKESTATIC;
import static vm.bytecode.Opcodes.INVOKEVIRTUAL;
import static vm.bytecode.Opcodes.IRETURN;
import static vm.bytecode.Opcodes.ISHL;
import static vm.bytecode.Opcodes.ISTORE;
import static vm.bytecode.Opcodes.JSR;
import static vm.bytecode.Opcodes.JSR_W;
import static vm.bytecode.Opcodes.LALOAD;
import static vm.bytecode.Opcodes.LASTORE;
import static vm.bytecode.Opcodes.LCMP;
import static vm.bytecode.Opcodes.LDC;
import static vm.bytecode.Opcodes.LLOAD;
import static vm.bytecode.Opcodes.LOOKUPSWITCH;
import static vm.bytecode.Opcodes.LRETURN;
import static vm.bytecode.Opcodes.LSTORE;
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
import static vm.bytecode.Opcodes.RET;
import static vm.bytecode.Opcodes.RETURN;
import static vm.bytecode.Opcodes.SALOAD;
import static vm.bytecode.Opcodes.SASTORE;
import static vm.bytecode.Opcodes.SWAP;
import static vm.bytecode.Opcodes.TABLESWITCH;
import static vm.loader.verify.Types.DOUBLE;
import static vm.loader.verify.Types.FLOAT;
import static vm.loader.verify.Types.INT;
import static vm.loader.verify.Types.LONG;
import static vm.loader.verify.Types.NULL;
import static vm.loader.verify.Types.OBJECT;

import java.util.Arrays;
import vm.api.classfile.ConstantPool;
import vm.api.model.Kind;
import vm.bytecode.Instructions;
import vm.bytecode.StackEffects;

/** What each instruction requires of a frame and does to it (JVMS 4.10.1.9). Where control goes next is not its concern. */
final class Effects {
    /** In the order in which the typed forms of an instruction are numbered. */
    private static final int[] TYPED = {INT, LONG, FLOAT, DOUBLE, OBJECT};

    private static final String ARRAY_ELEMENTS = "IJFDLBCS";
    /** What {@code i2l} to {@code i2s} convert from. */
    private static final String CONVERTED = "IIIJJJFFFDDDIII";

    private final MethodContext method;
    private final Types types;
    private final byte[] code;
    private final Frame frame;
    private final MemberEffects members;

    Effects(MethodContext method, Frame frame) {
        this.method = method;
        this.types = method.types;
        this.code = method.code;
        this.frame = frame;
        this.members = new MemberEffects(method, frame);
    }

    /** Applies the instruction at {@code bci}, whose {@linkplain Instructions#generalOpcode general opcode} is given. */
    void apply(int bci, int opcode) {
        switch (opcode) {
            case NOP, GOTO -> {}
            case ACONST_NULL -> frame.push(NULL);
            case LDC -> frame.push(constant(Instructions.poolIndex(code, bci)));
            case ILOAD, LLOAD, FLOAD, DLOAD, ALOAD ->
                frame.push(frame.load(Instructions.localIndex(code, bci), TYPED[opcode - ILOAD]));
            case ISTORE, LSTORE, FSTORE, DSTORE ->
                frame.store(Instructions.localIndex(code, bci), frame.pop(TYPED[opcode - ISTORE]));
            case ASTORE -> frame.store(Instructions.localIndex(code, bci), popReferenceOrAddress());
            case IINC -> frame.load(Instructions.localIndex(code, bci), INT);
            case IALOAD, LALOAD, FALOAD, DALOAD, AALOAD, BALOAD, CALOAD, SALOAD -> {
                frame.pop(INT);
                int array = popArray(ARRAY_ELEMENTS.charAt(opcode - IALOAD));
                if (opcode == AALOAD) {
                    frame.push(array == NULL ? NULL : types.componentOf(array));
                } else {
                    frame.push(Types.ofLetter(ARRAY_ELEMENTS.charAt(opcode - IALOAD)));
                }
            }
            case IASTORE, LASTORE, FASTORE, DASTORE, AASTORE, BASTORE, CASTORE, SASTORE -> {
                frame.pop(Types.ofLetter(ARRAY_ELEMENTS.charAt(opcode - IASTORE)));
                frame.pop(INT);
                popArray(ARRAY_ELEMENTS.charAt(opcode - IASTORE));
            }
            case POP, POP2 -> popWhole(opcode == POP ? 1 : 2);
            case DUP, DUP_X1, DUP_X2, DUP2, DUP2_X1, DUP2_X2, SWAP -> shuffle(bci, opcode);
            case IFEQ, IFNE, IFLT, IFGE, IFGT, IFLE, TABLESWITCH, LOOKUPSWITCH -> frame.pop(INT);
            case IF_ICMPEQ, IF_ICMPNE, IF_ICMPLT, IF_ICMPGE, IF_ICMPGT, IF_ICMPLE -> popTwo(INT, INT);
            case IF_ACMPEQ, IF_ACMPNE -> {
                popIdentity();
                popIdentity();
            }
            case IFNULL, IFNONNULL -> frame.popReference();
            case MONITORENTER, MONITOREXIT -> popIdentity();
            case IRETURN, LRETURN, FRETURN, DRETURN, ARETURN -> returnValue(TYPED[opcode - IRETURN]);
            case RETURN -> {
                Rejection.unless(method.resultType == Types.VOID, "Method expects a return value");
                Rejection.unless(
                        !method.isConstructor || !frame.thisUninitialized,
                        "Constructor must call super() or this() before return");
            }
            case ATHROW -> frame.pop(method.throwable());
            case GETSTATIC, PUTSTATIC, GETFIELD, PUTFIELD -> members.access(opcode, Instructions.poolIndex(code, bci));
            case INVOKEVIRTUAL, INVOKESPECIAL, INVOKESTATIC, INVOKEINTERFACE, INVOKEDYNAMIC ->
                members.call(opcode, Instructions.poolIndex(code, bci));
            case NEW -> frame.push(Types.uninitialized(bci));
            case NEWARRAY ->
                convert(
                        INT,
                        types.named("[" + Instructions.newArrayKind(code, bci).letter()));
            case ANEWARRAY -> convert(INT, types.arrayOf(classOperand(bci)));
            case MULTIANEWARRAY -> {
                for (int left = Instructions.dimensions(code, bci); left > 0; left--) {
                    frame.pop(INT);
                }
                frame.push(classOperand(bci));
            }
            case ARRAYLENGTH -> {
                int array = frame.popReference();
                if (array != NULL && !types.isArray(array)) {
                    throw frame.badOperand("an array");
                }
                frame.push(INT);
            }
            case CHECKCAST -> convert(OBJECT, classOperand(bci));
            case INSTANCEOF -> convert(OBJECT, INT);
            case JSR, JSR_W, RET -> throw Rejection.of("Bad instruction", "Subroutines cannot have stack maps.");
            default -> {
                popNumbers(opcode);
                frame.push(Types.ofLetter(
                        StackEffects.pushed(method.pool, code, bci).letter()));
            }
        }
    }

    /** Pops the operands of arithmetic, conversions and comparisons. What is left pushes a number and has none. */
    private void popNumbers(int opcode) {
        if (opcode >= FCMPL) {
            int type = opcode >= DCMPL ? DOUBLE : FLOAT;
            popTwo(type, type);
        } else if (opcode == LCMP) {
            popTwo(LONG, LONG);
        } else if (opcode >= I2L) {
            frame.pop(Types.ofLetter(CONVERTED.charAt(opcode - I2L)));
        } else if (opcode >= ISHL) {
            int type = TYPED[(opcode - ISHL) % 2];
            popTwo(type, opcode >= IAND ? type : INT);
        } else if (opcode >= INEG) {
            frame.pop(TYPED[opcode - INEG]);
        } else if (opcode >= IADD) {
            int type = TYPED[(opcode - IADD) % 4];
            popTwo(type, type);
        }
    }

    private int constant(int index) {
        return switch (method.pool.tag(index)) {
            case ConstantPool.INTEGER -> INT;
            case ConstantPool.FLOAT -> FLOAT;
            case ConstantPool.LONG -> LONG;
            case ConstantPool.DOUBLE -> DOUBLE;
            case ConstantPool.STRING -> types.named("java/lang/String");
            case ConstantPool.CLASS -> types.named("java/lang/Class");
            case ConstantPool.METHOD_HANDLE -> types.named("java/lang/invoke/MethodHandle");
            case ConstantPool.METHOD_TYPE -> types.named("java/lang/invoke/MethodType");
            default -> types.ofValue(index);
        };
    }

    private int classOperand(int bci) {
        return types.ofClass(Instructions.poolIndex(code, bci));
    }

    private void convert(int from, int to) {
        frame.pop(from);
        frame.push(to);
    }

    private void popTwo(int lower, int upper) {
        frame.pop(upper);
        frame.pop(lower);
    }

    private int popReferenceOrAddress() {
        boolean isAddress = frame.depth > 0 && Types.isReturnAddress(frame.stack[frame.depth - 1]);
        return isAddress ? frame.popSlot() : frame.popReference();
    }

    /** Pops an object to compare or lock. Only code with stack maps may do that before the constructor has run. */
    private void popIdentity() {
        if (types.inferring) {
            frame.pop(OBJECT);
        } else {
            frame.popReference();
        }
    }

    private int popArray(char element) {
        int array = frame.popReference();
        char found = types.isArray(array) ? types.elementLetter(array) : 'V';
        if (array != NULL && found != element && !(found == 'Z' && element == 'B')) {
            throw frame.badOperand(
                    "an array of " + Kind.of(String.valueOf(element)).keyword());
        }
        return array;
    }

    private void popWhole(int slots) {
        frame.checkWholeValues(slots);
        frame.depth -= slots;
    }

    private void shuffle(int bci, int opcode) {
        int slots = StackEffects.popped(method.pool, code, bci);
        int moved = opcode >= DUP2 && opcode <= DUP2_X2 ? 2 : 1;
        popWhole(moved);
        popWhole(slots - moved);
        int[] popped = Arrays.copyOfRange(frame.stack, frame.depth, frame.depth + slots);
        for (int source : StackEffects.shuffle(opcode)) {
            frame.pushSlot(popped[source]);
        }
    }

    private void returnValue(int sort) {
        int found = sort == OBJECT ? frame.popReference() : frame.pop(sort);
        Rejection.unless(method.resultType != Types.VOID, "Method does not expect a return value");
        if (!types.isAssignable(found, method.resultType)) {
            String expected = types.describe(method.resultType) + " (from method signature)";
            throw Rejection.of("Bad return type", types.mismatch(found, "stack[" + frame.depth + "]", expected));
        }
    }
}
