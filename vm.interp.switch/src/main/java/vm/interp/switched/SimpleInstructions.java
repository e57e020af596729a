package vm.interp.switched;

import static vm.api.memory.Memory.getDouble;
import static vm.api.memory.Memory.getInt;
import static vm.api.memory.Memory.getLong;
import static vm.api.memory.Memory.putDouble;
import static vm.api.memory.Memory.putLong;
import static vm.bytecode.Opcodes.AALOAD;
import static vm.bytecode.Opcodes.ACONST_NULL;
import static vm.bytecode.Opcodes.ALOAD;
import static vm.bytecode.Opcodes.ALOAD_0;
import static vm.bytecode.Opcodes.ALOAD_1;
import static vm.bytecode.Opcodes.ALOAD_2;
import static vm.bytecode.Opcodes.ALOAD_3;
import static vm.bytecode.Opcodes.ASTORE;
import static vm.bytecode.Opcodes.ASTORE_0;
import static vm.bytecode.Opcodes.ASTORE_1;
import static vm.bytecode.Opcodes.ASTORE_2;
import static vm.bytecode.Opcodes.ASTORE_3;
import static vm.bytecode.Opcodes.BALOAD;
import static vm.bytecode.Opcodes.BASTORE;
import static vm.bytecode.Opcodes.BIPUSH;
import static vm.bytecode.Opcodes.CALOAD;
import static vm.bytecode.Opcodes.CASTORE;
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
import static vm.bytecode.Opcodes.DSTORE;
import static vm.bytecode.Opcodes.DSTORE_0;
import static vm.bytecode.Opcodes.DSTORE_1;
import static vm.bytecode.Opcodes.DSTORE_2;
import static vm.bytecode.Opcodes.DSTORE_3;
import static vm.bytecode.Opcodes.DSUB;
import static vm.bytecode.Opcodes.DUP;
import static vm.bytecode.Opcodes.FALOAD;
import static vm.bytecode.Opcodes.FASTORE;
import static vm.bytecode.Opcodes.FLOAD;
import static vm.bytecode.Opcodes.FLOAD_0;
import static vm.bytecode.Opcodes.FLOAD_1;
import static vm.bytecode.Opcodes.FLOAD_2;
import static vm.bytecode.Opcodes.FLOAD_3;
import static vm.bytecode.Opcodes.FSTORE;
import static vm.bytecode.Opcodes.FSTORE_0;
import static vm.bytecode.Opcodes.FSTORE_1;
import static vm.bytecode.Opcodes.FSTORE_2;
import static vm.bytecode.Opcodes.FSTORE_3;
import static vm.bytecode.Opcodes.GETFIELD;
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
import static vm.bytecode.Opcodes.IOR;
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
import static vm.bytecode.Opcodes.LLOAD;
import static vm.bytecode.Opcodes.LLOAD_0;
import static vm.bytecode.Opcodes.LLOAD_1;
import static vm.bytecode.Opcodes.LLOAD_2;
import static vm.bytecode.Opcodes.LLOAD_3;
import static vm.bytecode.Opcodes.LMUL;
import static vm.bytecode.Opcodes.LOR;
import static vm.bytecode.Opcodes.LSTORE;
import static vm.bytecode.Opcodes.LSTORE_0;
import static vm.bytecode.Opcodes.LSTORE_1;
import static vm.bytecode.Opcodes.LSTORE_2;
import static vm.bytecode.Opcodes.LSTORE_3;
import static vm.bytecode.Opcodes.LSUB;
import static vm.bytecode.Opcodes.LXOR;
import static vm.bytecode.Opcodes.NOP;
import static vm.bytecode.Opcodes.POP;
import static vm.bytecode.Opcodes.POP2;
import static vm.bytecode.Opcodes.PUTFIELD;
import static vm.bytecode.Opcodes.SALOAD;
import static vm.bytecode.Opcodes.SASTORE;
import static vm.bytecode.Opcodes.SIPUSH;
import static vm.interp.switched.Slots.ONE;
import static vm.interp.switched.Slots.THREE;
import static vm.interp.switched.Slots.TWO;

import vm.api.memory.ObjectLayout;
import vm.api.runtime.GuestThread;
import vm.bytecode.Instructions;

/**
 * The instructions that need nothing of the VM: constants, locals, arithmetic, branches, and plain accesses that succeed.
 * They have a loop of their own because it makes no calls, so the host keeps its variables in registers.
 */
final class SimpleInstructions {
    private static final long AT_LOOP_HEADER = 1L << 31;

    private SimpleInstructions() {}

    /** Runs up to an instruction that is not simple, or a backward branch that needs attention, and says where that is. */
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

                // Locals
                case ILOAD, FLOAD, ALOAD -> sp = load(fp + (code[next++] & 0xFF) * ONE, sp, ONE);
                case LLOAD, DLOAD -> sp = load(fp + (code[next++] & 0xFF) * ONE, sp, TWO);
                case ILOAD_0, FLOAD_0, ALOAD_0 -> sp = load(fp, sp, ONE);
                case ILOAD_1, FLOAD_1, ALOAD_1 -> sp = load(fp + ONE, sp, ONE);
                case ILOAD_2, FLOAD_2, ALOAD_2 -> sp = load(fp + TWO, sp, ONE);
                case ILOAD_3, FLOAD_3, ALOAD_3 -> sp = load(fp + THREE, sp, ONE);
                case LLOAD_0, DLOAD_0 -> sp = load(fp, sp, TWO);
                case LLOAD_1, DLOAD_1 -> sp = load(fp + ONE, sp, TWO);
                case LLOAD_2, DLOAD_2 -> sp = load(fp + TWO, sp, TWO);
                case LLOAD_3, DLOAD_3 -> sp = load(fp + THREE, sp, TWO);
                case ISTORE, FSTORE, ASTORE -> sp = store(fp + (code[next++] & 0xFF) * ONE, sp - ONE);
                case LSTORE, DSTORE -> sp = store(fp + (code[next++] & 0xFF) * ONE, sp - TWO);
                case ISTORE_0, FSTORE_0, ASTORE_0 -> sp = store(fp, sp - ONE);
                case ISTORE_1, FSTORE_1, ASTORE_1 -> sp = store(fp + ONE, sp - ONE);
                case ISTORE_2, FSTORE_2, ASTORE_2 -> sp = store(fp + TWO, sp - ONE);
                case ISTORE_3, FSTORE_3, ASTORE_3 -> sp = store(fp + THREE, sp - ONE);
                case LSTORE_0, DSTORE_0 -> sp = store(fp, sp - TWO);
                case LSTORE_1, DSTORE_1 -> sp = store(fp + ONE, sp - TWO);
                case LSTORE_2, DSTORE_2 -> sp = store(fp + TWO, sp - TWO);
                case LSTORE_3, DSTORE_3 -> sp = store(fp + THREE, sp - TWO);
                case IINC -> {
                    long local = fp + (code[next++] & 0xFF) * ONE;
                    putLong(local, getLong(local) + code[next++]);
                }

                // The operand stack
                case POP -> sp -= ONE;
                case POP2 -> sp -= TWO;
                case DUP -> {
                    putLong(sp, getLong(sp - ONE));
                    sp += ONE;
                }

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

                // Arrays
                case IALOAD, FALOAD, AALOAD, BALOAD, CALOAD, SALOAD, LALOAD, DALOAD -> {
                    if (!ArrayAccess.isInBounds(sp - TWO)) {
                        return stop(fp, pc, sp);
                    }
                    sp = ArrayAccess.load(m, sp, opcode);
                }
                case IASTORE, FASTORE, BASTORE, CASTORE, SASTORE, LASTORE, DASTORE -> {
                    long operands = ArrayAccess.operands(opcode, sp);
                    if (!ArrayAccess.isInBounds(operands)) {
                        return stop(fp, pc, sp);
                    }
                    sp = ArrayAccess.storePrimitive(m, operands, opcode);
                }

                // Fields
                case GETFIELD -> {
                    int plain = m.plainFields[pc];
                    if (plain == 0 || getInt(sp - ONE) == ObjectLayout.NULL) {
                        return stop(fp, pc, sp);
                    }
                    sp = Fields.getPlain(plain, sp - ONE);
                    next += 2;
                }
                case PUTFIELD -> {
                    int plain = m.plainFields[pc];
                    long operands = sp - (plain < 0 ? THREE : TWO);
                    if (plain == 0 || getInt(operands) == ObjectLayout.NULL) {
                        return stop(fp, pc, sp);
                    }
                    sp = Fields.putPlain(plain, operands);
                    next += 2;
                }

                default -> {
                    return stop(fp, pc, sp);
                }
            }
            if (next <= pc && (fp > thread.limit || m.profiler != null)) {
                return stop(fp, next, sp) | AT_LOOP_HEADER;
            }
            pc = next;
        }
    }

    private static long stop(long fp, int pc, long sp) {
        return (sp - fp) << 32 | pc;
    }

    static int pcOf(long stop) {
        return (char) stop;
    }

    static long spOf(long fp, long stop) {
        return fp + (stop >>> 32);
    }

    static boolean isAtLoopHeader(long stop) {
        return (stop & AT_LOOP_HEADER) != 0;
    }

    static long load(long local, long sp, long size) {
        putLong(sp, getLong(local));
        return sp + size;
    }

    static long store(long local, long top) {
        putLong(local, getLong(top));
        return top;
    }
}
