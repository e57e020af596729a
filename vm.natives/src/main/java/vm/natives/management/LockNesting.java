package vm.natives.management;

import vm.api.classfile.MethodBody;
import vm.api.model.GuestMethod;
import vm.bytecode.Instructions;
import vm.bytecode.Opcodes;

/** Works out how many locks a frame holds, since the VM keeps locks by thread and not by frame. */
final class LockNesting {
    private LockNesting() {}

    /** Compilers guard each synchronized block with a handler that stores the exception, loads the lock and releases it. */
    static int at(GuestMethod method, int bci) {
        int own = method.isSynchronized() ? 1 : 0;
        if (method.isNative()) {
            return own;
        }
        MethodBody body = method.body();
        return own
                + (int) body.handlers().stream()
                        .filter(handler -> handler.start() <= bci && bci < handler.end())
                        .mapToInt(MethodBody.ExceptionHandler::target)
                        .distinct()
                        .filter(target -> releasesLock(body.code(), target))
                        .count();
    }

    private static boolean releasesLock(byte[] code, int handler) {
        int bci = handler;
        for (int skipped = 0; skipped < 2 && bci < code.length; skipped++) {
            bci = Instructions.next(code, bci);
        }
        return bci < code.length && Instructions.opcode(code, bci) == Opcodes.MONITOREXIT;
    }
}
