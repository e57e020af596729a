package vm.interp.switched;

import static vm.api.memory.Memory.getDouble;
import static vm.api.memory.Memory.getInt;
import static vm.api.memory.Memory.getLong;
import static vm.api.memory.Memory.putDouble;
import static vm.api.memory.Memory.putLong;
import static vm.bytecode.Opcodes.AALOAD;
import static vm.bytecode.Opcodes.AASTORE;
import static vm.bytecode.Opcodes.ACONST_NULL;
import static vm.bytecode.Opcodes.ALOAD;
import static vm.bytecode.Opcodes.ALOAD_0;
import static vm.bytecode.Opcodes.ALOAD_1;
import static vm.bytecode.Opcodes.ALOAD_2;
import static vm.bytecode.Opcodes.ALOAD_3;
import static vm.bytecode.Opcodes.ANEWARRAY;
import static vm.bytecode.Opcodes.ARETURN;
import static vm.bytecode.Opcodes.ARRAYLENGTH;
import static vm.bytecode.Opcodes.ASTORE;
import static vm.bytecode.Opcodes.ASTORE_0;
import static vm.bytecode.Opcodes.ASTORE_1;
import static vm.bytecode.Opcodes.ASTORE_2;
import static vm.bytecode.Opcodes.ASTORE_3;
import static vm.bytecode.Opcodes.ATHROW;
import static vm.bytecode.Opcodes.BALOAD;
import static vm.bytecode.Opcodes.BASTORE;
import static vm.bytecode.Opcodes.BIPUSH;
import static vm.bytecode.Opcodes.CALOAD;
import static vm.bytecode.Opcodes.CASTORE;
import static vm.bytecode.Opcodes.CHECKCAST;
import static vm.bytecode.Opcodes.DADD;
import static vm.bytecode.Opcodes.DALOAD;
import static vm.bytecode.Opcodes.DASTORE;
import static vm.bytecode.Opcodes.DDIV;
import static vm.bytecode.Opcodes.DLOAD;
import static vm.bytecode.Opcodes.DLOAD_0;
import static vm.bytecode.Opcodes.DLOAD_1;
import static vm.bytecode.Opcodes.DLOAD_2;
import static vm.bytecode.Opcodes.DLOAD_3;
import static vm.bytecode.Opcodes.DMUL;
import static vm.bytecode.Opcodes.DRETURN;
import static vm.bytecode.Opcodes.DSTORE;
import static vm.bytecode.Opcodes.DSTORE_0;
import static vm.bytecode.Opcodes.DSTORE_1;
import static vm.bytecode.Opcodes.DSTORE_2;
import static vm.bytecode.Opcodes.DSTORE_3;
import static vm.bytecode.Opcodes.DSUB;
import static vm.bytecode.Opcodes.DUP;
import static vm.bytecode.Opcodes.DUP2;
import static vm.bytecode.Opcodes.DUP2_X1;
import static vm.bytecode.Opcodes.DUP2_X2;
import static vm.bytecode.Opcodes.DUP_X1;
import static vm.bytecode.Opcodes.DUP_X2;
import static vm.bytecode.Opcodes.FALOAD;
import static vm.bytecode.Opcodes.FASTORE;
import static vm.bytecode.Opcodes.FLOAD;
import static vm.bytecode.Opcodes.FLOAD_0;
import static vm.bytecode.Opcodes.FLOAD_1;
import static vm.bytecode.Opcodes.FLOAD_2;
import static vm.bytecode.Opcodes.FLOAD_3;
import static vm.bytecode.Opcodes.FRETURN;
import static vm.bytecode.Opcodes.FSTORE;
import static vm.bytecode.Opcodes.FSTORE_0;
import static vm.bytecode.Opcodes.FSTORE_1;
import static vm.bytecode.Opcodes.FSTORE_2;
import static vm.bytecode.Opcodes.FSTORE_3;
import static vm.bytecode.Opcodes.GETFIELD;
import static vm.bytecode.Opcodes.GETSTATIC;
import static vm.bytecode.Opcodes.GOTO;
import static vm.bytecode.Opcodes.GOTO_W;
import static vm.bytecode.Opcodes.I2L;
import static vm.bytecode.Opcodes.IADD;
import static vm.bytecode.Opcodes.IALOAD;
import static vm.bytecode.Opcodes.IAND;
import static vm.bytecode.Opcodes.IASTORE;
import static vm.bytecode.Opcodes.ICONST_0;
import static vm.bytecode.Opcodes.ICONST_1;
import static vm.bytecode.Opcodes.ICONST_2;
import static vm.bytecode.Opcodes.ICONST_3;
import static vm.bytecode.Opcodes.ICONST_4;
import static vm.bytecode.Opcodes.ICONST_5;
import static vm.bytecode.Opcodes.ICONST_M1;
import static vm.bytecode.Opcodes.IDIV;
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
import static vm.bytecode.Opcodes.ILOAD_0;
import static vm.bytecode.Opcodes.ILOAD_1;
import static vm.bytecode.Opcodes.ILOAD_2;
import static vm.bytecode.Opcodes.ILOAD_3;
import static vm.bytecode.Opcodes.IMUL;
import static vm.bytecode.Opcodes.INSTANCEOF;
import static vm.bytecode.Opcodes.INVOKEDYNAMIC;
import static vm.bytecode.Opcodes.INVOKEINTERFACE;
import static vm.bytecode.Opcodes.INVOKESPECIAL;
import static vm.bytecode.Opcodes.INVOKESTATIC;
import static vm.bytecode.Opcodes.INVOKEVIRTUAL;
import static vm.bytecode.Opcodes.IOR;
import static vm.bytecode.Opcodes.IREM;
import static vm.bytecode.Opcodes.IRETURN;
import static vm.bytecode.Opcodes.ISHL;
import static vm.bytecode.Opcodes.ISHR;
import static vm.bytecode.Opcodes.ISTORE;
import static vm.bytecode.Opcodes.ISTORE_0;
import static vm.bytecode.Opcodes.ISTORE_1;
import static vm.bytecode.Opcodes.ISTORE_2;
import static vm.bytecode.Opcodes.ISTORE_3;
import static vm.bytecode.Opcodes.ISUB;
import static vm.bytecode.Opcodes.IUSHR;
import static vm.bytecode.Opcodes.IXOR;
import static vm.bytecode.Opcodes.L2I;
import static vm.bytecode.Opcodes.LADD;
import static vm.bytecode.Opcodes.LALOAD;
import static vm.bytecode.Opcodes.LAND;
import static vm.bytecode.Opcodes.LASTORE;
import static vm.bytecode.Opcodes.LDC;
import static vm.bytecode.Opcodes.LDC2_W;
import static vm.bytecode.Opcodes.LDC_W;
import static vm.bytecode.Opcodes.LDIV;
import static vm.bytecode.Opcodes.LLOAD;
import static vm.bytecode.Opcodes.LLOAD_0;
import static vm.bytecode.Opcodes.LLOAD_1;
import static vm.bytecode.Opcodes.LLOAD_2;
import static vm.bytecode.Opcodes.LLOAD_3;
import static vm.bytecode.Opcodes.LMUL;
import static vm.bytecode.Opcodes.LOOKUPSWITCH;
import static vm.bytecode.Opcodes.LOR;
import static vm.bytecode.Opcodes.LREM;
import static vm.bytecode.Opcodes.LRETURN;
import static vm.bytecode.Opcodes.LSTORE;
import static vm.bytecode.Opcodes.LSTORE_0;
import static vm.bytecode.Opcodes.LSTORE_1;
import static vm.bytecode.Opcodes.LSTORE_2;
import static vm.bytecode.Opcodes.LSTORE_3;
import static vm.bytecode.Opcodes.LSUB;
import static vm.bytecode.Opcodes.LXOR;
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
import static vm.bytecode.Opcodes.RETURN;
import static vm.bytecode.Opcodes.SALOAD;
import static vm.bytecode.Opcodes.SASTORE;
import static vm.bytecode.Opcodes.SIPUSH;
import static vm.bytecode.Opcodes.SWAP;
import static vm.bytecode.Opcodes.TABLESWITCH;
import static vm.bytecode.Opcodes.WIDE;
import static vm.interp.switched.Slots.ONE;
import static vm.interp.switched.Slots.TWO;

import vm.api.engine.Code;
import vm.api.memory.ObjectLayout;
import vm.api.runtime.GuestThread;
import vm.bytecode.Instructions;
import vm.bytecode.Operations;

/**
 * The loop that fetches, decodes and executes instructions (JVMS 6.5).
 *
 * <p>The host compiles no method of over 8,000 bytes, and stops inlining when a method and what it has inlined reach
 * that size. So only the commonest instructions are written out here. The others are in {@link Arithmetic},
 * {@link ArrayAccess}, {@link Branches}, {@link Fields}, {@link Calls} and {@link ObjectInstructions}, whose methods
 * return the new {@code sp} or, for branches, the next {@code pc}.
 */
final class Interpreter {
    private Interpreter() {}

    /** Runs from {@code pc} until the method returns or an exception is pending; see {@link InterpretedMethod}. */
    static long run(InterpretedMethod m, GuestThread thread, long fp, int pc, long sp) {
        byte[] code = m.code;
        while (true) {
            int opcode = code[pc] & 0xFF;
            int next = pc + 1;
            switch (opcode) {
                case NOP -> {}

                // Constants
                case ICONST_M1, ICONST_0, ICONST_1, ICONST_2, ICONST_3, ICONST_4, ICONST_5 -> {
                    putLong(sp, opcode - ICONST_0);
                    sp += ONE;
                }
                case ACONST_NULL -> {
                    putLong(sp, ObjectLayout.NULL);
                    sp += ONE;
                }
                case BIPUSH -> {
                    putLong(sp, code[next++]);
                    sp += ONE;
                }
                case SIPUSH -> {
                    putLong(sp, Instructions.s2(code, next));
                    sp += ONE;
                    next += 2;
                }
                case LDC, LDC_W, LDC2_W -> {
                    putLong(sp, ObjectInstructions.constant(m, thread, fp, pc, sp));
                    sp += opcode == LDC2_W ? TWO : ONE;
                    next += opcode == LDC ? 1 : 2;
                }

                // Locals
                case ILOAD, FLOAD, ALOAD -> {
                    putLong(sp, getLong(fp + (code[next++] & 0xFF) * ONE));
                    sp += ONE;
                }
                case LLOAD, DLOAD -> {
                    putLong(sp, getLong(fp + (code[next++] & 0xFF) * ONE));
                    sp += TWO;
                }
                case ILOAD_0,
                        ILOAD_1,
                        ILOAD_2,
                        ILOAD_3,
                        FLOAD_0,
                        FLOAD_1,
                        FLOAD_2,
                        FLOAD_3,
                        ALOAD_0,
                        ALOAD_1,
                        ALOAD_2,
                        ALOAD_3 -> {
                    putLong(sp, getLong(fp + ((opcode - ILOAD_0) & 3) * ONE));
                    sp += ONE;
                }
                case LLOAD_0, LLOAD_1, LLOAD_2, LLOAD_3, DLOAD_0, DLOAD_1, DLOAD_2, DLOAD_3 -> {
                    putLong(sp, getLong(fp + ((opcode - ILOAD_0) & 3) * ONE));
                    sp += TWO;
                }
                case ISTORE, FSTORE, ASTORE -> {
                    sp -= ONE;
                    putLong(fp + (code[next++] & 0xFF) * ONE, getLong(sp));
                }
                case LSTORE, DSTORE -> {
                    sp -= TWO;
                    putLong(fp + (code[next++] & 0xFF) * ONE, getLong(sp));
                }
                case ISTORE_0,
                        ISTORE_1,
                        ISTORE_2,
                        ISTORE_3,
                        FSTORE_0,
                        FSTORE_1,
                        FSTORE_2,
                        FSTORE_3,
                        ASTORE_0,
                        ASTORE_1,
                        ASTORE_2,
                        ASTORE_3 -> {
                    sp -= ONE;
                    putLong(fp + ((opcode - ISTORE_0) & 3) * ONE, getLong(sp));
                }
                case LSTORE_0, LSTORE_1, LSTORE_2, LSTORE_3, DSTORE_0, DSTORE_1, DSTORE_2, DSTORE_3 -> {
                    sp -= TWO;
                    putLong(fp + ((opcode - ISTORE_0) & 3) * ONE, getLong(sp));
                }
                case IINC -> {
                    long local = fp + (code[next++] & 0xFF) * ONE;
                    putLong(local, getLong(local) + code[next++]);
                }
                case WIDE -> {
                    sp = wide(code, fp, pc, sp);
                    next = Instructions.next(code, pc);
                }

                // The operand stack
                case POP -> sp -= ONE;
                case POP2 -> sp -= TWO;
                case DUP -> {
                    putLong(sp, getLong(sp - ONE));
                    sp += ONE;
                }
                case DUP_X1, DUP_X2, DUP2, DUP2_X1, DUP2_X2, SWAP -> sp = Slots.shuffle(opcode, sp);

                // Arithmetic
                case IADD -> {
                    sp -= ONE;
                    putLong(sp - ONE, getLong(sp - ONE) + getLong(sp));
                }
                case ISUB -> {
                    sp -= ONE;
                    putLong(sp - ONE, getLong(sp - ONE) - getLong(sp));
                }
                case IMUL, ISHL, ISHR, IUSHR, IAND, IOR, IXOR -> {
                    sp -= ONE;
                    putLong(sp - ONE, Arithmetic.ints(opcode, getInt(sp - ONE), getInt(sp)));
                }
                case LADD, LSUB, LMUL, LAND, LOR, LXOR -> {
                    sp -= TWO;
                    putLong(sp - TWO, Arithmetic.longs(opcode, getLong(sp - TWO), getLong(sp)));
                }
                case DADD, DSUB, DMUL, DDIV -> {
                    sp -= TWO;
                    putDouble(sp - TWO, Arithmetic.doubles(opcode, getDouble(sp - TWO), getDouble(sp)));
                }
                case IDIV, IREM, LDIV, LREM -> sp = Arithmetic.divide(m, thread, fp, pc, sp);
                case I2L -> {
                    putLong(sp - ONE, getInt(sp - ONE));
                    sp += ONE;
                }
                case L2I -> sp -= ONE;

                // Branches
                case IFEQ, IFNE, IFLT, IFGE, IFGT, IFLE -> {
                    sp -= ONE;
                    next = Branches.branch(m, pc, Branches.holds(opcode, getInt(sp), 0));
                }
                case IF_ICMPEQ, IF_ICMPNE, IF_ICMPLT, IF_ICMPGE, IF_ICMPGT, IF_ICMPLE, IF_ACMPEQ, IF_ACMPNE -> {
                    sp -= TWO;
                    next = Branches.branch(m, pc, Branches.holds(opcode, getInt(sp), getInt(sp + ONE)));
                }
                case IFNULL, IFNONNULL -> {
                    sp -= ONE;
                    next = Branches.branch(m, pc, (getInt(sp) == ObjectLayout.NULL) == (opcode == IFNULL));
                }
                case GOTO -> next = pc + Instructions.s2(code, next);
                case GOTO_W -> next = Instructions.branchTarget(code, pc);
                case TABLESWITCH, LOOKUPSWITCH -> {
                    sp -= ONE;
                    next = Branches.select(m, pc, getInt(sp));
                }

                // Arrays
                case IALOAD, LALOAD, FALOAD, DALOAD, AALOAD, BALOAD, CALOAD, SALOAD ->
                    sp = ArrayAccess.load(m, thread, fp, pc, sp, opcode);
                case IASTORE, LASTORE, FASTORE, DASTORE, AASTORE, BASTORE, CASTORE, SASTORE ->
                    sp = ArrayAccess.store(m, thread, fp, pc, sp, opcode);
                case ARRAYLENGTH -> ArrayAccess.length(m, thread, fp, pc, sp);

                // Fields
                case GETFIELD -> {
                    sp = Fields.getField(m, thread, fp, pc, sp);
                    next += 2;
                }
                case PUTFIELD -> {
                    sp = Fields.putField(m, thread, fp, pc, sp);
                    next += 2;
                }
                case GETSTATIC -> {
                    sp = Fields.getStatic(m, thread, fp, pc, sp);
                    next += 2;
                }
                case PUTSTATIC -> {
                    sp = Fields.putStatic(m, thread, fp, pc, sp);
                    next += 2;
                }

                // Objects
                case NEW -> {
                    sp = ObjectInstructions.newInstance(m, thread, fp, pc, sp);
                    next += 2;
                }
                case NEWARRAY, ANEWARRAY -> {
                    ObjectInstructions.newArray(m, thread, fp, pc, sp);
                    next += opcode == NEWARRAY ? 1 : 2;
                }
                case MULTIANEWARRAY -> {
                    sp = ObjectInstructions.newMultiArray(m, thread, fp, pc, sp);
                    next += 3;
                }
                case CHECKCAST -> {
                    ObjectInstructions.checkCast(m, thread, fp, pc, sp);
                    next += 2;
                }
                case INSTANCEOF -> {
                    putLong(sp - ONE, ObjectInstructions.isInstance(m, thread, fp, pc, sp) ? 1 : 0);
                    next += 2;
                }
                case MONITORENTER -> sp = ObjectInstructions.enterMonitor(m, thread, fp, pc, sp);
                case MONITOREXIT -> sp = ObjectInstructions.exitMonitor(m, thread, fp, pc, sp);

                // Calls and ends
                case INVOKEVIRTUAL, INVOKESPECIAL, INVOKESTATIC, INVOKEINTERFACE, INVOKEDYNAMIC -> {
                    sp = Calls.invoke(m, thread, fp, pc, sp);
                    if (thread.exception != 0) {
                        return 0;
                    }
                    next += opcode >= INVOKEINTERFACE ? 4 : 2;
                }
                case IRETURN -> {
                    return m.leave(thread, Operations.narrow(m.resultKind, getInt(sp - ONE)));
                }
                case FRETURN, ARETURN -> {
                    return m.leave(thread, getLong(sp - ONE));
                }
                case LRETURN, DRETURN -> {
                    return m.leave(thread, getLong(sp - TWO));
                }
                case RETURN -> {
                    return m.leave(thread, 0);
                }
                case ATHROW -> {
                    ObjectInstructions.raise(m, thread, fp, pc, sp);
                    return 0;
                }

                default -> sp = Arithmetic.other(opcode, sp);
            }
            if (next <= pc) {
                Code compiled = Branches.backEdge(m, thread, fp, next, sp);
                if (compiled != null) {
                    return m.handOver(compiled, thread, fp);
                }
            }
            pc = next;
        }
    }

    /** A load, store or {@code iinc} with a 16-bit index. */
    private static long wide(byte[] code, long fp, int pc, long sp) {
        int opcode = Instructions.generalOpcode(code, pc);
        long local = fp + Instructions.localIndex(code, pc) * ONE;
        if (opcode == IINC) {
            putLong(local, getLong(local) + Instructions.increment(code, pc));
            return sp;
        }
        long size = Instructions.localKind(opcode).slots() * ONE;
        if (Instructions.isLoad(opcode)) {
            putLong(sp, getLong(local));
            return sp + size;
        }
        putLong(local, getLong(sp - size));
        return sp - size;
    }
}
