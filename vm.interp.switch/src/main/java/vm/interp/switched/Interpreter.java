package vm.interp.switched;

import static vm.api.memory.Memory.getInt;
import static vm.api.memory.Memory.getLong;
import static vm.api.memory.Memory.putLong;
import static vm.bytecode.Opcodes.AALOAD;
import static vm.bytecode.Opcodes.AASTORE;
import static vm.bytecode.Opcodes.ANEWARRAY;
import static vm.bytecode.Opcodes.ARETURN;
import static vm.bytecode.Opcodes.ARRAYLENGTH;
import static vm.bytecode.Opcodes.ATHROW;
import static vm.bytecode.Opcodes.BALOAD;
import static vm.bytecode.Opcodes.BASTORE;
import static vm.bytecode.Opcodes.CALOAD;
import static vm.bytecode.Opcodes.CASTORE;
import static vm.bytecode.Opcodes.CHECKCAST;
import static vm.bytecode.Opcodes.DALOAD;
import static vm.bytecode.Opcodes.DASTORE;
import static vm.bytecode.Opcodes.DRETURN;
import static vm.bytecode.Opcodes.DUP2;
import static vm.bytecode.Opcodes.DUP2_X1;
import static vm.bytecode.Opcodes.DUP2_X2;
import static vm.bytecode.Opcodes.DUP_X1;
import static vm.bytecode.Opcodes.DUP_X2;
import static vm.bytecode.Opcodes.FALOAD;
import static vm.bytecode.Opcodes.FASTORE;
import static vm.bytecode.Opcodes.FRETURN;
import static vm.bytecode.Opcodes.GETFIELD;
import static vm.bytecode.Opcodes.GETSTATIC;
import static vm.bytecode.Opcodes.IALOAD;
import static vm.bytecode.Opcodes.IASTORE;
import static vm.bytecode.Opcodes.IDIV;
import static vm.bytecode.Opcodes.IINC;
import static vm.bytecode.Opcodes.INSTANCEOF;
import static vm.bytecode.Opcodes.INVOKEDYNAMIC;
import static vm.bytecode.Opcodes.INVOKEINTERFACE;
import static vm.bytecode.Opcodes.INVOKESPECIAL;
import static vm.bytecode.Opcodes.INVOKESTATIC;
import static vm.bytecode.Opcodes.INVOKEVIRTUAL;
import static vm.bytecode.Opcodes.IREM;
import static vm.bytecode.Opcodes.IRETURN;
import static vm.bytecode.Opcodes.LALOAD;
import static vm.bytecode.Opcodes.LASTORE;
import static vm.bytecode.Opcodes.LDC;
import static vm.bytecode.Opcodes.LDC2_W;
import static vm.bytecode.Opcodes.LDC_W;
import static vm.bytecode.Opcodes.LDIV;
import static vm.bytecode.Opcodes.LOOKUPSWITCH;
import static vm.bytecode.Opcodes.LREM;
import static vm.bytecode.Opcodes.LRETURN;
import static vm.bytecode.Opcodes.MONITORENTER;
import static vm.bytecode.Opcodes.MONITOREXIT;
import static vm.bytecode.Opcodes.MULTIANEWARRAY;
import static vm.bytecode.Opcodes.NEW;
import static vm.bytecode.Opcodes.NEWARRAY;
import static vm.bytecode.Opcodes.PUTFIELD;
import static vm.bytecode.Opcodes.PUTSTATIC;
import static vm.bytecode.Opcodes.RETURN;
import static vm.bytecode.Opcodes.SALOAD;
import static vm.bytecode.Opcodes.SASTORE;
import static vm.bytecode.Opcodes.SWAP;
import static vm.bytecode.Opcodes.TABLESWITCH;
import static vm.bytecode.Opcodes.WIDE;
import static vm.interp.switched.Slots.ONE;
import static vm.interp.switched.Slots.TWO;

import vm.api.engine.Code;
import vm.api.runtime.GuestThread;
import vm.bytecode.Instructions;
import vm.bytecode.Operations;

/**
 * The loop that fetches, decodes and executes instructions (JVMS 6.5). It leaves each run of {@link SimpleInstructions} to
 * that class, and carries out those that may resolve, allocate, throw or call.
 *
 * <p>The host stops inlining when a method and what it has inlined reach 8,000 bytes. So the larger instructions are in
 * {@link Arithmetic}, {@link ArrayAccess}, {@link Branches}, {@link Fields}, {@link Calls} and
 * {@link ObjectInstructions}, whose methods return the new {@code sp} or, for branches, the next {@code pc}.
 */
final class Interpreter {
    private Interpreter() {}

    /** Runs from {@code pc} until the method returns or an exception is pending; see {@link InterpretedMethod}. */
    static long run(InterpretedMethod m, GuestThread thread, long fp, int pc, long sp) {
        byte[] code = m.code;
        for (boolean wentBack = false; ; ) {
            if (wentBack && Branches.backEdge(m, thread, fp, pc, sp) instanceof Code compiled) {
                return m.handOver(compiled, thread, fp);
            }
            long stop = SimpleInstructions.run(m, thread, fp, pc, sp);
            pc = SimpleInstructions.pcOf(stop);
            sp = SimpleInstructions.spOf(fp, stop);
            wentBack = SimpleInstructions.isAtLoopHeader(stop);
            if (wentBack) {
                continue;
            }
            int opcode = code[pc] & 0xFF;
            int next = pc + 1;
            switch (opcode) {
                case LDC, LDC_W, LDC2_W -> {
                    putLong(sp, ObjectInstructions.constant(m, thread, fp, pc, sp));
                    sp += opcode == LDC2_W ? TWO : ONE;
                    next += opcode == LDC ? 1 : 2;
                }
                case WIDE -> {
                    sp = wide(code, fp, pc, sp);
                    next = Instructions.next(code, pc);
                }
                case DUP_X1, DUP_X2, DUP2, DUP2_X1, DUP2_X2, SWAP -> sp = Slots.shuffle(opcode, sp);
                case IDIV, IREM, LDIV, LREM -> sp = Arithmetic.divide(m, thread, fp, pc, sp);
                case TABLESWITCH, LOOKUPSWITCH -> {
                    sp -= ONE;
                    next = Branches.select(m, pc, getInt(sp));
                }

                // Arrays
                case IALOAD, FALOAD, AALOAD, BALOAD, CALOAD, SALOAD, LALOAD, DALOAD ->
                    throw ArrayAccess.fault(m.publish(thread, fp, pc, sp), sp - TWO);
                case IASTORE, FASTORE, BASTORE, CASTORE, SASTORE, LASTORE, DASTORE ->
                    throw ArrayAccess.fault(m.publish(thread, fp, pc, sp), ArrayAccess.operands(opcode, sp));
                case AASTORE -> sp = ArrayAccess.storeReference(m, thread, fp, pc, sp);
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
            wentBack = next <= pc;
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
        return Instructions.isLoad(opcode)
                ? SimpleInstructions.load(local, sp, size)
                : SimpleInstructions.store(local, sp - size);
    }
}
