package vm.interp.threaded;

import static vm.bytecode.Opcodes.ANEWARRAY;
import static vm.bytecode.Opcodes.CHECKCAST;
import static vm.bytecode.Opcodes.GETFIELD;
import static vm.bytecode.Opcodes.GETSTATIC;
import static vm.bytecode.Opcodes.INSTANCEOF;
import static vm.bytecode.Opcodes.LDC;
import static vm.bytecode.Opcodes.MULTIANEWARRAY;
import static vm.bytecode.Opcodes.NEW;
import static vm.bytecode.Opcodes.PUTFIELD;
import static vm.bytecode.Opcodes.PUTSTATIC;

import org.jspecify.annotations.Nullable;
import vm.api.engine.LinkedCall;
import vm.api.engine.RuntimePool;
import vm.api.model.GuestClass;
import vm.api.model.GuestField;
import vm.api.model.GuestMethod;
import vm.api.runtime.GuestThread;
import vm.bytecode.Instructions;

/**
 * Finds what an instruction's constant-pool entry stands for: a {@code Constant}, {@code GuestField}, {@code LinkedCall}
 * or {@code GuestClass}. For {@code anewarray} that is the array class.
 */
final class Linkage {
    private Linkage() {}

    /**
     * Whether a general opcode must be linked before it is translated. Type tests need not, since they resolve their
     * class only on meeting an object.
     */
    static boolean isNeededBy(int opcode) {
        return opcode == LDC
                || (opcode >= GETSTATIC && opcode <= NEW)
                || opcode == ANEWARRAY
                || opcode == MULTIANEWARRAY;
    }

    static boolean isTypeTest(int opcode) {
        return opcode == CHECKCAST || opcode == INSTANCEOF;
    }

    /** The answer, if every thread may use it from now on with no further check. */
    static @Nullable Object peek(GuestMethod method, int bci) {
        byte[] code = method.body().code();
        RuntimePool pool = method.owner().pool();
        int opcode = Instructions.generalOpcode(code, bci);
        if (Instructions.isInvoke(opcode)) {
            LinkedCall call = pool.peekCall(method, bci);
            return call != null && (!isStatic(call) || isReady(call.method().owner(), method)) ? call : null;
        }
        return switch (opcode) {
            case LDC -> pool.peekConstant(Instructions.poolIndex(code, bci));
            case GETFIELD, PUTFIELD -> pool.peekField(method, bci);
            case GETSTATIC, PUTSTATIC -> {
                GuestField field = pool.peekField(method, bci);
                if (field == null || !isReady(field.owner(), method)) {
                    yield null;
                }
                yield field;
            }
            default -> {
                GuestClass type = pool.peekClass(Instructions.poolIndex(code, bci));
                if (type == null || (opcode == NEW && !type.isInitialized())) {
                    yield null;
                }
                yield opcode == ANEWARRAY ? type.peekArrayClass() : type;
            }
        };
    }

    /** Resolves the entry, and initialises the class of a static member. */
    static Object resolve(GuestThread thread, GuestMethod method, int bci) {
        byte[] code = method.body().code();
        RuntimePool pool = method.owner().pool();
        int opcode = Instructions.generalOpcode(code, bci);
        if (Instructions.isInvoke(opcode)) {
            LinkedCall call = pool.resolveCall(thread, method, bci);
            if (isStatic(call)) {
                call.method().owner().initialize(thread);
            }
            return call;
        }
        return switch (opcode) {
            case LDC -> pool.resolveConstant(thread, Instructions.poolIndex(code, bci));
            case GETFIELD, PUTFIELD -> pool.resolveField(thread, method, bci);
            case GETSTATIC, PUTSTATIC -> {
                GuestField field = pool.resolveField(thread, method, bci);
                field.owner().initialize(thread);
                yield field;
            }
            default -> {
                GuestClass type = pool.resolveClass(thread, Instructions.poolIndex(code, bci));
                yield opcode == ANEWARRAY ? type.arrayClass(thread) : type;
            }
        };
    }

    private static boolean isStatic(LinkedCall call) {
        return call.dispatch() == LinkedCall.Dispatch.STATIC;
    }

    /** Whoever runs a static method has already passed the check for its class. */
    private static boolean isReady(GuestClass type, GuestMethod user) {
        return type.isInitialized() || (user.isStatic() && user.owner() == type);
    }
}
