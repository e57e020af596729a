package vm.bytecode;

import java.util.List;
import vm.api.classfile.MethodBody;
import vm.api.classfile.MethodBody.ExceptionHandler;
import vm.api.engine.RuntimePool;
import vm.api.model.GuestClass;
import vm.api.model.GuestMethod;
import vm.api.runtime.GuestException;
import vm.api.runtime.GuestThread;
import vm.api.runtime.Handle;
import vm.api.runtime.HandleScope;

/** Finds where a method catches an exception (JVMS 2.10). */
public final class ExceptionHandlers {
    /** The method does not catch it. */
    public static final int NONE = -1;

    private ExceptionHandlers() {}

    public static boolean covers(ExceptionHandler handler, int bci) {
        return bci >= handler.start() && bci < handler.end();
    }

    /** Whether any handler, of any type, covers an instruction. */
    public static boolean anyCovers(MethodBody body, int bci) {
        List<ExceptionHandler> handlers = body.handlers();
        for (int i = 0; i < handlers.size(); i++) {
            if (covers(handlers.get(i), bci)) {
                return true;
            }
        }
        return false;
    }

    /**
     * Returns the bytecode index of the handler for the pending exception, thrown at {@code bci}, or {@link #NONE}.
     *
     * <p>Catch types are resolved as they are met, so the caller must have published its frame. If one fails to, that
     * error takes the exception's place, as if thrown by the handler's first instruction. Either way an exception is
     * still pending afterwards, and no {@link GuestException} is thrown.
     */
    public static int find(GuestThread thread, GuestMethod method, int bci) {
        List<ExceptionHandler> handlers = method.body().handlers();
        int thrownAt = bci;
        int next = 0;
        while (next < handlers.size()) {
            ExceptionHandler handler = handlers.get(next++);
            try {
                if (covers(handler, thrownAt) && catches(thread, method, handler.catchTypeIndex())) {
                    return handler.target();
                }
            } catch (GuestException _) {
                thrownAt = handler.target();
                next = 0;
            }
        }
        return NONE;
    }

    private static boolean catches(GuestThread thread, GuestMethod method, int typeIndex) {
        if (typeIndex == 0) {
            return true;
        }
        RuntimePool pool = method.owner().pool();
        GuestClass type = pool.peekClass(typeIndex);
        if (type == null) {
            try (HandleScope _ = thread.scope()) {
                Handle exception = thread.takeException();
                type = pool.resolveClass(thread, typeIndex);
                thread.exception = exception.ref();
            }
        }
        return thread.vm().classTable().classOf(thread.exception).isSubtypeOf(type);
    }
}
