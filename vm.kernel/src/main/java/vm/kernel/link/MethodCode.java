package vm.kernel.link;

import org.jspecify.annotations.Nullable;
import vm.api.engine.Code;
import vm.api.model.GuestMethod;
import vm.api.model.GuestMethod.HandlePrimitive;
import vm.api.natives.Intrinsic;
import vm.api.runtime.GuestThread;
import vm.kernel.boot.Kernel;

/** Chooses what runs a method when no compiler has done better. */
public final class MethodCode {
    private MethodCode() {}

    public static Code plain(Kernel kernel, GuestMethod method) {
        HandlePrimitive primitive = method.handlePrimitive();
        if (primitive == HandlePrimitive.LINK_TO_NATIVE) {
            return new Failing(UnsatisfiedLinkError.class, "calls of foreign functions are not supported");
        } else if (primitive != null) {
            return new PrimitiveCode(kernel.linker(), kernel.heap(), primitive, method.argumentSlots() - 1);
        } else if (method.isNative()) {
            return new NativeStub(kernel, method);
        } else if (method.isAbstract()) {
            return new Failing(AbstractMethodError.class, Messages.quoted(method));
        }
        return kernel.engine().prepare(method);
    }

    public static Code withIntrinsic(GuestMethod method, Intrinsic intrinsic) {
        int slots = method.argumentSlots();
        return new Code() {
            @Override
            public long invoke(GuestThread thread, long fp) {
                long result = intrinsic.invoke(thread, fp, slots);
                return result == Intrinsic.DECLINED && intrinsic.mayDecline()
                        ? method.plainCode().invoke(thread, fp)
                        : result;
            }
        };
    }

    /** Raises an error from the caller's frame, and so drops the arguments. */
    static long fail(GuestThread thread, long fp, Class<? extends Throwable> type, @Nullable String message) {
        thread.top = fp;
        try (var _ = thread.scope()) {
            thread.raise(type, message);
        }
        return 0;
    }

    private static final class Failing extends Code {
        private final Class<? extends Throwable> type;
        private final String message;

        Failing(Class<? extends Throwable> type, String message) {
            this.type = type;
            this.message = message;
        }

        @Override
        public long invoke(GuestThread thread, long fp) {
            return fail(thread, fp, type, message);
        }
    }
}
