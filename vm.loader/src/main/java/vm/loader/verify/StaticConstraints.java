package vm.loader.verify;

import static vm.bytecode.Opcodes.ALOAD;
import static vm.bytecode.Opcodes.ANEWARRAY;
import static vm.bytecode.Opcodes.ASTORE;
import static vm.bytecode.Opcodes.CHECKCAST;
import static vm.bytecode.Opcodes.DLOAD;
import static vm.bytecode.Opcodes.DSTORE;
import static vm.bytecode.Opcodes.FLOAD;
import static vm.bytecode.Opcodes.FSTORE;
import static vm.bytecode.Opcodes.GETFIELD;
import static vm.bytecode.Opcodes.GETSTATIC;
import static vm.bytecode.Opcodes.IINC;
import static vm.bytecode.Opcodes.ILOAD;
import static vm.bytecode.Opcodes.INSTANCEOF;
import static vm.bytecode.Opcodes.INVOKEDYNAMIC;
import static vm.bytecode.Opcodes.INVOKEINTERFACE;
import static vm.bytecode.Opcodes.INVOKESPECIAL;
import static vm.bytecode.Opcodes.INVOKESTATIC;
import static vm.bytecode.Opcodes.INVOKEVIRTUAL;
import static vm.bytecode.Opcodes.ISTORE;
import static vm.bytecode.Opcodes.JSR;
import static vm.bytecode.Opcodes.JSR_W;
import static vm.bytecode.Opcodes.LDC;
import static vm.bytecode.Opcodes.LDC2_W;
import static vm.bytecode.Opcodes.LLOAD;
import static vm.bytecode.Opcodes.LOOKUPSWITCH;
import static vm.bytecode.Opcodes.LSTORE;
import static vm.bytecode.Opcodes.MULTIANEWARRAY;
import static vm.bytecode.Opcodes.NEW;
import static vm.bytecode.Opcodes.NEWARRAY;
import static vm.bytecode.Opcodes.NOP;
import static vm.bytecode.Opcodes.PUTFIELD;
import static vm.bytecode.Opcodes.PUTSTATIC;
import static vm.bytecode.Opcodes.RET;
import static vm.bytecode.Opcodes.TABLESWITCH;
import static vm.bytecode.Opcodes.WIDE;

import vm.api.classfile.ConstantPool;
import vm.api.classfile.Descriptors;
import vm.api.classfile.MethodBody.ExceptionHandler;
import vm.bytecode.Instructions;
import vm.bytecode.StackEffects;
import vm.loader.classfile.Bytes;
import vm.loader.classfile.ParsedPool;
import vm.loader.classfile.Versions;

/** Checks what must hold for every instruction, whether or not it can be reached (JVMS 4.9.1). */
final class StaticConstraints {
    private static final int MAX_DIMENSIONS = 255;
    private static final int FIRST_ARRAY_TYPE = 4;
    private static final int LAST_ARRAY_TYPE = 11;

    private final MethodContext method;
    private final ParsedPool pool;
    private final byte[] code;

    StaticConstraints(MethodContext method) {
        this.method = method;
        this.pool = method.pool;
        this.code = method.code;
    }

    /** This comes first: after it, the code can be stepped through. */
    void markStarts() {
        int bci = 0;
        while (bci < code.length) {
            method.bci = bci;
            method.starts[bci] = true;
            int opcode = code[bci] & 0xFF;
            if (opcode == WIDE) {
                int widened = bci + 1 < code.length ? code[bci + 1] & 0xFF : NOP;
                boolean legal = Instructions.isLoad(widened) || Instructions.isStore(widened);
                Rejection.unless(legal || widened == IINC || widened == RET, "Bad wide instruction");
            } else if (opcode == TABLESWITCH || opcode == LOOKUPSWITCH) {
                checkSwitchFits(bci, opcode);
            }
            bci += Instructions.length(code, bci);
            Rejection.unless(opcode <= JSR_W && bci <= code.length, "Bad instruction");
        }
        method.starts[bci] = true;
        method.bci = 0;
    }

    private void checkSwitchFits(int bci, int opcode) {
        int table = (bci + 4) & -4;
        Rejection.unless(table + (opcode == TABLESWITCH ? 12 : 8) <= code.length, "Bad instruction");
        long first = Bytes.s4(code, table + 4);
        long cases = opcode == TABLESWITCH ? Bytes.s4(code, table + 8) - first + 1 : first;
        Rejection.unless(cases > 0 || opcode == LOOKUPSWITCH, "low must be less than or equal to high in tableswitch");
        Rejection.unless(cases >= 0 && cases < code.length, "Bad instruction");
        for (int at = bci + 1; at < table && pool.version() < Versions.JAVA_7; at++) {
            Rejection.unless(code[at] == 0, "Nonzero padding byte in lookupswitch or tableswitch");
        }
    }

    void checkHandlers() {
        for (ExceptionHandler handler : method.handlers) {
            if (!method.starts[handler.start()] || !method.starts[handler.end()]) {
                throw Rejection.malformed("Illegal exception table range");
            }
            if (!method.starts[handler.target()] || (handler.target() == 0 && method.types.inferring)) {
                throw Rejection.malformed("Illegal exception table handler");
            }
            Rejection.unless(
                    method.types.isAssignable(method.caughtBy(handler), method.throwable()),
                    "Catch type is not a subclass of Throwable in exception handler");
        }
    }

    void checkOperands(int bci) {
        int opcode = Instructions.generalOpcode(code, bci);
        switch (opcode) {
            case ILOAD, FLOAD, ALOAD, ISTORE, FSTORE, ASTORE, IINC, RET -> checkLocal(bci, 1);
            case LLOAD, DLOAD, LSTORE, DSTORE -> checkLocal(bci, 2);
            case LDC -> checkConstant(bci);
            case GETSTATIC, PUTSTATIC, GETFIELD, PUTFIELD -> entry(bci, ConstantPool.FIELD);
            case INVOKEVIRTUAL, INVOKESPECIAL, INVOKESTATIC, INVOKEINTERFACE, INVOKEDYNAMIC -> checkCall(bci, opcode);
            case CHECKCAST, INSTANCEOF -> entry(bci, ConstantPool.CLASS);
            case NEW -> Rejection.unless(dimensionsOfClass(bci) == 0, "Illegal new instruction");
            case ANEWARRAY ->
                Rejection.unless(
                        dimensionsOfClass(bci) < MAX_DIMENSIONS,
                        "Illegal anewarray instruction, array has more than 255 dimensions");
            case MULTIANEWARRAY -> {
                int given = Instructions.dimensions(code, bci);
                Rejection.unless(
                        given > 0 && given <= dimensionsOfClass(bci),
                        "Illegal dimension in multianewarray instruction");
            }
            case NEWARRAY ->
                Rejection.unless(
                        code[bci + 1] >= FIRST_ARRAY_TYPE && code[bci + 1] <= LAST_ARRAY_TYPE,
                        "Illegal primitive array type");
            case JSR, JSR_W -> checkTarget(method.subroutineCalledAt(bci));
            default -> checkJumps(bci, opcode);
        }
    }

    private void checkJumps(int bci, int opcode) {
        for (int target : Instructions.targets(code, bci)) {
            checkTarget(target);
        }
        for (int way = 1; opcode == LOOKUPSWITCH && way < Instructions.caseCount(code, bci); way++) {
            Rejection.unless(
                    Instructions.caseKey(code, bci, way - 1) < Instructions.caseKey(code, bci, way),
                    "Bad lookupswitch instruction");
        }
    }

    private void checkTarget(int target) {
        Rejection.unless(method.isInstruction(target), "Illegal target of jump or branch");
    }

    private void checkLocal(int bci, int slots) {
        Rejection.unless(
                Instructions.localIndex(code, bci) + slots <= method.body.maxLocals(), "Illegal local variable number");
    }

    private void checkConstant(int bci) {
        int index = Instructions.poolIndex(code, bci);
        if (!pool.isLoadable(index) || (pool.tag(index) == ConstantPool.CLASS && pool.version() < Versions.JAVA_5)) {
            throw illegalEntry(index);
        }
        boolean wide = StackEffects.pushed(pool, code, bci).slots() == 2;
        Rejection.unless(wide == (Instructions.opcode(code, bci) == LDC2_W), "Invalid constant size in ldc");
    }

    private void checkCall(int bci, int opcode) {
        boolean ofInterface = pool.tag(Instructions.poolIndex(code, bci)) == ConstantPool.INTERFACE_METHOD;
        int index = entry(
                bci,
                switch (opcode) {
                    case INVOKEDYNAMIC -> ConstantPool.INVOKE_DYNAMIC;
                    case INVOKEINTERFACE -> ConstantPool.INTERFACE_METHOD;
                    case INVOKEVIRTUAL -> ConstantPool.METHOD;
                    default ->
                        ofInterface && pool.version() >= Versions.JAVA_8
                                ? ConstantPool.INTERFACE_METHOD
                                : ConstantPool.METHOD;
                });
        String name = pool.name(index);
        if (name.charAt(0) == '<') {
            Rejection.unless(
                    opcode == INVOKESPECIAL
                            && name.equals("<init>")
                            && pool.descriptor(index).endsWith("V"),
                    "Illegal call to internal method");
        } else if (opcode == INVOKESPECIAL) {
            checkSpecialOwner(method.types.ofClass(pool.ownerIndex(index)), ofInterface);
        }
        if (opcode == INVOKEINTERFACE) {
            Rejection.unless(
                    (code[bci + 3] & 0xFF) == Descriptors.parameterSlots(pool.descriptor(index)) + 1,
                    "Inconsistent args count operand in invokeinterface");
            Rejection.unless(code[bci + 4] == 0, "Fourth operand byte of invokeinterface must be zero");
        } else if (opcode == INVOKEDYNAMIC) {
            Rejection.unless(
                    Bytes.u2(code, bci + 3) == 0, "Third and fourth operand bytes of invokedynamic must be zero");
        }
    }

    private void checkSpecialOwner(int owner, boolean ofInterface) {
        Types types = method.types;
        String name = types.nameOf(owner);
        if (owner == types.current || name.equals(pool.superName())) {
            return;
        }
        if (types.inferring) {
            Rejection.unless(types.hierarchy.extendsClass(name), "Illegal use of nonvirtual function call");
        } else if (!types.hierarchy.implementsDirectly(name)) {
            Rejection.unless(
                    types.isAssignable(types.current, owner),
                    "Bad invokespecial instruction: current class isn't assignable to reference class.");
            Rejection.unless(
                    !ofInterface,
                    "Bad invokespecial instruction: interface method reference is in an indirect superinterface.");
        }
    }

    private int dimensionsOfClass(int bci) {
        return pool.text(entry(bci, ConstantPool.CLASS)).lastIndexOf('[') + 1;
    }

    /** The pool index that an instruction names, which must have a tag. */
    private int entry(int bci, int tag) {
        int index = Instructions.poolIndex(code, bci);
        if (pool.tag(index) != tag) {
            throw illegalEntry(index);
        }
        return index;
    }

    private static Rejection illegalEntry(int index) {
        return Rejection.of("Illegal type at constant pool entry " + index);
    }
}
