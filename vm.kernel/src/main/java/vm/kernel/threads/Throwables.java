package vm.kernel.threads;

import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import org.jspecify.annotations.Nullable;
import vm.api.model.GuestClass;
import vm.api.model.GuestMethod;
import vm.api.runtime.GuestException;
import vm.api.runtime.GuestThread;
import vm.api.runtime.Handle;
import vm.api.runtime.Root;
import vm.kernel.boot.Kernel;

/** Makes the throwables that the VM raises, and keeps some in store for when there is no room to make one. */
@Singleton
public final class Throwables {
    private static final String HEAP_SPACE = "Java heap space";

    private final Kernel kernel;
    private final ThreadLocal<Boolean> reportingExhaustion = new ThreadLocal<>();
    private @Nullable Root storedOutOfMemory;
    private @Nullable Root storedOverflow;

    @Inject
    Throwables(Kernel kernel) {
        this.kernel = kernel;
    }

    public void fillStore(GuestThread thread) {
        storedOutOfMemory = store(thread, "java/lang/OutOfMemoryError", HEAP_SPACE);
        storedOverflow = store(thread, "java/lang/StackOverflowError", null);
    }

    private Root store(GuestThread thread, String className, @Nullable String message) {
        Handle error = create(thread, className, message);
        // Shared errors must not collect causes, traces or suppressed exceptions.
        for (String field : new String[] {"cause", "stackTrace", "backtrace", "suppressedExceptions"}) {
            error.set(error.type().field(field), thread.nullHandle());
        }
        return error.type().retain(error.ref());
    }

    public Handle create(GuestThread thread, String className, @Nullable String message) {
        GuestClass type = kernel.classes().boot(thread, className);
        GuestMethod plain = message == null ? type.declaredMethod("<init>", "()V") : null;
        return plain != null
                ? thread.construct(plain)
                : thread.construct(type.method("<init>", "(Ljava/lang/String;)V"), message);
    }

    /** Raises an error with a stack trace if there is room for one, and else the stored one. */
    public GuestException raiseHeapExhausted(GuestThread thread) {
        return raiseOutOfMemory(thread, HEAP_SPACE);
    }

    public GuestException raiseOutOfMemory(GuestThread thread, String what) {
        if (storedOutOfMemory == null || isReportingExhaustion()) {
            return raiseStored(thread, storedOutOfMemory, "too little memory to start in");
        }
        reportingExhaustion.set(true);
        try {
            return thread.raise(OutOfMemoryError.class, what);
        } finally {
            reportingExhaustion.remove();
        }
    }

    /** Whether this thread is making such an error, for which another collection would be in vain. */
    public boolean isReportingExhaustion() {
        return reportingExhaustion.get() != null;
    }

    GuestException raiseStoredOverflow(GuestThread thread) {
        return raiseStored(thread, storedOverflow, "the stack is too small to start on");
    }

    private GuestException raiseStored(GuestThread thread, @Nullable Root stored, String bootProblem) {
        if (stored == null) {
            throw kernel.lifecycle().abort("Error occurred during initialization of VM: " + bootProblem);
        }
        thread.exception = stored.ref;
        return GuestException.PENDING;
    }

    public boolean isPending(GuestThread thread, String className) {
        for (GuestClass type = kernel.heap().classOf(thread.exception); type != null; type = type.superclass()) {
            if (type.name().equals(className)) {
                return true;
            }
        }
        return false;
    }

    public @Nullable String messageOf(Handle throwable) {
        GuestClass base = throwable.type();
        while (!base.name().equals("java/lang/Throwable") && base.superclass() instanceof GuestClass above) {
            base = above;
        }
        return kernel.strings().toHostOrNull(throwable.get(base.field("detailMessage")));
    }

    /** Like {@code Throwable.toString}, but runs no guest code. */
    public String describe(Handle throwable) {
        String message = messageOf(throwable);
        return throwable.type() + (message == null ? "" : ": " + message);
    }

    /** Raises a new throwable with a cause. */
    public GuestException raiseWithCause(GuestThread thread, String className, String message, Handle cause) {
        Handle throwable = create(thread, className, message);
        throwable.set(throwable.type().field("cause"), cause);
        return thread.raise(throwable);
    }
}
