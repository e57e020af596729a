package vm.interp.switched;

import static vm.api.memory.ObjectLayout.ELEMENTS;
import static vm.api.memory.ObjectLayout.WIDE_ELEMENTS;
import static vm.bytecode.Opcodes.AALOAD;
import static vm.bytecode.Opcodes.BALOAD;
import static vm.bytecode.Opcodes.BASTORE;
import static vm.bytecode.Opcodes.CALOAD;
import static vm.bytecode.Opcodes.CASTORE;
import static vm.bytecode.Opcodes.DALOAD;
import static vm.bytecode.Opcodes.DASTORE;
import static vm.bytecode.Opcodes.LALOAD;
import static vm.bytecode.Opcodes.LASTORE;
import static vm.bytecode.Opcodes.SALOAD;
import static vm.bytecode.Opcodes.SASTORE;
import static vm.interp.switched.Slots.FOUR;
import static vm.interp.switched.Slots.ONE;
import static vm.interp.switched.Slots.THREE;
import static vm.interp.switched.Slots.TWO;

import vm.api.memory.Memory;
import vm.api.memory.ObjectLayout;
import vm.api.runtime.Faults;
import vm.api.runtime.GuestException;
import vm.api.runtime.GuestThread;
import vm.bytecode.Operations;

/** Instructions on the elements and lengths of arrays. */
final class ArrayAccess {
    private ArrayAccess() {}

    /** Where the array, index and value of a store lie. */
    static long operands(int storeOpcode, long sp) {
        return sp - (storeOpcode == LASTORE || storeOpcode == DASTORE ? FOUR : THREE);
    }

    static boolean isInBounds(long operands) {
        return Operations.hasElement(Memory.getInt(operands), Memory.getInt(operands + ONE));
    }

    /** The exception of an access that is not in bounds. */
    static GuestException fault(GuestThread thread, long operands) {
        return Operations.missingElement(thread, Memory.getInt(operands), Memory.getInt(operands + ONE));
    }

    static long load(InterpretedMethod m, long sp, int opcode) {
        long operands = sp - TWO;
        int array = Memory.getInt(operands);
        int index = Memory.getInt(operands + ONE);
        long start = ObjectLayout.address(array);
        if (opcode == LALOAD || opcode == DALOAD) {
            Memory.putLong(operands, Memory.getLong(start + WIDE_ELEMENTS + 8L * index));
            return operands + TWO;
        }
        int value = switch (opcode) {
            case AALOAD -> m.barriers.load(array, start + ELEMENTS + 4L * index);
            case BALOAD -> Memory.getByte(start + ELEMENTS + index);
            case CALOAD -> Memory.getChar(start + ELEMENTS + 2L * index);
            case SALOAD -> Memory.getShort(start + ELEMENTS + 2L * index);
            default -> Memory.getInt(start + ELEMENTS + 4L * index);
        };
        Memory.putLong(operands, value);
        return operands + ONE;
    }

    static long storePrimitive(InterpretedMethod m, long operands, int opcode) {
        int array = Memory.getInt(operands);
        int index = Memory.getInt(operands + ONE);
        long value = Memory.getLong(operands + TWO);
        long start = ObjectLayout.address(array);
        switch (opcode) {
            case BASTORE ->
                Memory.putByte(start + ELEMENTS + index, Operations.byteElement(array, m.booleanArrayId, (int) value));
            case CASTORE, SASTORE -> Memory.putShort(start + ELEMENTS + 2L * index, (short) value);
            case LASTORE, DASTORE -> Memory.putLong(start + WIDE_ELEMENTS + 8L * index, value);
            default -> Memory.putInt(start + ELEMENTS + 4L * index, (int) value);
        }
        return operands;
    }

    static long storeReference(InterpretedMethod m, GuestThread thread, long fp, int pc, long sp) {
        long operands = sp - THREE;
        if (!isInBounds(operands)) {
            throw fault(m.publish(thread, fp, pc, sp), operands);
        }
        int array = Memory.getInt(operands);
        int value = Memory.getInt(operands + TWO);
        if (m.profiler != null) {
            m.profiler.countType(pc, value);
        }
        if (!Operations.canStore(m.classes, array, value)) {
            throw Faults.arrayStore(m.publish(thread, fp, pc, sp), m.classes.classOf(value));
        }
        m.barriers.store(array, ObjectLayout.element(array, Memory.getInt(operands + ONE), 2), value);
        return operands;
    }

    static void length(InterpretedMethod m, GuestThread thread, long fp, int pc, long sp) {
        Memory.putLong(sp - ONE, ObjectLayout.length(m.nonNull(thread, fp, pc, sp, sp - ONE)));
    }
}
