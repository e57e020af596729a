package vm.interp.switched;

import static vm.bytecode.Opcodes.NEWARRAY;
import static vm.interp.switched.Slots.ONE;

import vm.api.engine.Constant;
import vm.api.memory.Memory;
import vm.api.memory.ObjectLayout;
import vm.api.model.GuestClass;
import vm.api.runtime.Faults;
import vm.api.runtime.GuestThread;
import vm.bytecode.Instructions;
import vm.bytecode.Operations;

/** Instructions that load, make, test, lock or throw objects. */
final class ObjectInstructions {
    private ObjectInstructions() {}

    /** The value of {@code ldc}, in any form. */
    static long constant(InterpretedMethod m, GuestThread thread, long fp, int pc, long sp) {
        if (m.resolved[pc] instanceof Constant known) {
            return known.value();
        }
        Constant constant = m.pool.resolveConstant(m.publish(thread, fp, pc, sp), Instructions.poolIndex(m.code, pc));
        m.resolved[pc] = constant;
        return constant.value();
    }

    static long newInstance(InterpretedMethod m, GuestThread thread, long fp, int pc, long sp) {
        m.publish(thread, fp, pc, sp);
        Memory.putLong(sp, Operations.newInstance(thread, namedClass(m, thread, pc)));
        return sp + ONE;
    }

    /** {@code newarray} and {@code anewarray}. */
    static void newArray(InterpretedMethod m, GuestThread thread, long fp, int pc, long sp) {
        m.publish(thread, fp, pc, sp);
        Memory.putLong(sp - ONE, Operations.newArray(thread, arrayClass(m, thread, pc), Memory.getInt(sp - ONE)));
    }

    static long newMultiArray(InterpretedMethod m, GuestThread thread, long fp, int pc, long sp) {
        m.publish(thread, fp, pc, sp);
        int dimensions = Instructions.dimensions(m.code, pc);
        long lengths = sp - dimensions * ONE;
        Memory.putLong(lengths, Operations.newMultiArray(thread, namedClass(m, thread, pc), lengths, dimensions));
        return lengths + ONE;
    }

    static void checkCast(InterpretedMethod m, GuestThread thread, long fp, int pc, long sp) {
        if (!isInstance(m, thread, fp, pc, sp) && Memory.getInt(sp - ONE) != ObjectLayout.NULL) {
            GuestClass actual = m.classes.classOf(Memory.getInt(sp - ONE));
            throw Faults.classCast(thread, actual, namedClass(m, thread, pc));
        }
    }

    /** Tests the top of the stack. For null the class is not even resolved; otherwise the frame gets published. */
    static boolean isInstance(InterpretedMethod m, GuestThread thread, long fp, int pc, long sp) {
        if (m.profiler != null) {
            m.profiler.countType(pc, Memory.getInt(sp - ONE));
        }
        if (Memory.getInt(sp - ONE) == ObjectLayout.NULL) {
            return false;
        }
        GuestClass type = namedClass(m, m.publish(thread, fp, pc, sp), pc);
        return Operations.isInstance(m.classes, Memory.getInt(sp - ONE), type);
    }

    static long enterMonitor(InterpretedMethod m, GuestThread thread, long fp, int pc, long sp) {
        int object = m.nonNull(thread, fp, pc, sp, sp - ONE);
        if (!m.monitors.tryEnter(thread, object, false)) {
            m.monitors.enter(m.publish(thread, fp, pc, sp), object, false);
        }
        return sp - ONE;
    }

    static long exitMonitor(InterpretedMethod m, GuestThread thread, long fp, int pc, long sp) {
        int object = m.nonNull(thread, fp, pc, sp, sp - ONE);
        if (!m.monitors.tryExit(thread, object)) {
            m.monitors.exit(m.publish(thread, fp, pc, sp), object);
        }
        return sp - ONE;
    }

    /** {@code athrow}. */
    static void raise(InterpretedMethod m, GuestThread thread, long fp, int pc, long sp) {
        thread.exception = m.nonNull(thread, fp, pc, sp, sp - ONE);
        m.mark(fp, pc, sp);
    }

    private static GuestClass namedClass(InterpretedMethod m, GuestThread thread, int pc) {
        if (m.resolved[pc] instanceof GuestClass known) {
            return known;
        }
        GuestClass type = m.pool.resolveClass(thread, Instructions.poolIndex(m.code, pc));
        m.resolved[pc] = type;
        return type;
    }

    private static GuestClass arrayClass(InterpretedMethod m, GuestThread thread, int pc) {
        if (m.resolved[pc] instanceof GuestClass known) {
            return known;
        }
        GuestClass type = Instructions.opcode(m.code, pc) == NEWARRAY
                ? thread.vm().classes().primitiveArray(Instructions.newArrayKind(m.code, pc))
                : m.pool.resolveClass(thread, Instructions.poolIndex(m.code, pc))
                        .arrayClass(thread);
        m.resolved[pc] = type;
        return type;
    }
}
