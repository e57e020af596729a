package vm.interp.switched;

import static vm.interp.switched.Slots.ONE;
import static vm.interp.switched.Slots.TWO;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import vm.api.gc.Barriers;
import vm.api.gc.Barriers.Need;
import vm.api.memory.Memory;
import vm.api.memory.ObjectLayout;
import vm.api.model.GuestField;
import vm.api.model.Kind;
import vm.api.runtime.GuestThread;
import vm.api.runtime.Root;
import vm.bytecode.Instructions;
import vm.bytecode.Opcodes;
import vm.bytecode.Operations;

/** The four instructions that read and write fields. Each resolves first, since that may move the objects it uses. */
final class Fields {
    private Fields() {}

    /** Reads one of {@link InterpretedMethod#plainFields} from an object that is not null. */
    static long getPlain(int plain, long operand) {
        long object = ObjectLayout.address(Memory.getInt(operand));
        if (plain > 0) {
            Memory.putLong(operand, Memory.getInt(object + plain));
            return operand + ONE;
        }
        Memory.putLong(operand, Memory.getLong(object - plain));
        return operand + TWO;
    }

    static long putPlain(int plain, long operands) {
        long object = ObjectLayout.address(Memory.getInt(operands));
        if (plain > 0) {
            Memory.putInt(object + plain, Memory.getInt(operands + ONE));
        } else {
            Memory.putLong(object - plain, Memory.getLong(operands + ONE));
        }
        return operands;
    }

    static long getField(InterpretedMethod m, GuestThread thread, long fp, int pc, long sp) {
        Field field = field(m, thread, fp, pc, sp);
        long operand = sp - ONE;
        Memory.putLong(operand, field.get(m.barriers, m.nonNull(thread, fp, pc, sp, operand)));
        return operand + field.stackBytes;
    }

    static long putField(InterpretedMethod m, GuestThread thread, long fp, int pc, long sp) {
        Field field = field(m, thread, fp, pc, sp);
        long operands = sp - field.stackBytes - ONE;
        field.put(m.barriers, m.nonNull(thread, fp, pc, sp, operands), Memory.getLong(operands + ONE));
        return operands;
    }

    static long getStatic(InterpretedMethod m, GuestThread thread, long fp, int pc, long sp) {
        Field field = field(m, thread, fp, pc, sp);
        Memory.putLong(sp, field.get(m.barriers, field.statics()));
        return sp + field.stackBytes;
    }

    static long putStatic(InterpretedMethod m, GuestThread thread, long fp, int pc, long sp) {
        Field field = field(m, thread, fp, pc, sp);
        long operand = sp - field.stackBytes;
        field.put(m.barriers, field.statics(), Memory.getLong(operand));
        return operand;
    }

    private static Field field(InterpretedMethod m, GuestThread thread, long fp, int pc, long sp) {
        return m.resolved[pc] instanceof Field known ? known : resolve(m, m.publish(thread, fp, pc, sp), pc);
    }

    /** A static field is not remembered until its class is initialised, since other threads must wait for that. */
    private static Field resolve(InterpretedMethod m, GuestThread thread, int pc) {
        GuestField declared = m.pool.resolveField(thread, m.method, pc);
        if (declared.isStatic()) {
            declared.owner().initialize(thread);
        }
        Field field = new Field(declared);
        if (!declared.isStatic() || declared.owner().isInitialized()) {
            m.resolved[pc] = field;
        }
        Need barrier = Instructions.opcode(m.code, pc) == Opcodes.GETFIELD ? Need.LOAD : Need.STORE;
        boolean needsBarrier =
                field.kind == Kind.REFERENCE && m.barriers.needs().contains(barrier);
        if (!declared.isStatic() && !field.isVolatile && !needsBarrier && field.kind.shift() >= 2) {
            m.plainFields[pc] = field.kind.slots() == 2 ? -field.offset : field.offset;
        }
        return field;
    }

    /** What an access needs to know of a field. */
    private static final class Field {
        private final int offset;
        private final Kind kind;
        private final long stackBytes;
        private final boolean isVolatile;
        private final @Nullable Root statics;

        Field(GuestField field) {
            offset = field.offset();
            kind = field.kind();
            stackBytes = kind.slots() * ONE;
            isVolatile = field.isVolatile();
            statics = field.isStatic() ? field.owner().statics() : null;
        }

        int statics() {
            return Objects.requireNonNull(statics).ref;
        }

        long get(Barriers barriers, int holder) {
            long value = Operations.getField(barriers, holder, offset, kind);
            if (isVolatile) {
                Operations.afterVolatileLoad();
            }
            return value;
        }

        void put(Barriers barriers, int holder, long value) {
            if (isVolatile) {
                Operations.putVolatile(barriers, holder, offset, kind, value);
            } else {
                Operations.putField(barriers, holder, offset, kind, value);
            }
        }
    }
}
