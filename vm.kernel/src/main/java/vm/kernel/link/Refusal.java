package vm.kernel.link;

import org.jspecify.annotations.Nullable;
import vm.api.runtime.GuestException;
import vm.api.runtime.GuestThread;

/**
 * A failed step of linking. Steps take a null thread when they only peek, so they throw this rather than a guest
 * exception, and whoever has a thread {@linkplain #raise raises} it.
 */
final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final Class<? extends LinkageError> guestError;

    Refusal(Class<? extends LinkageError> guestError, String message) {
        super(message, null, false, false);
        this.guestError = guestError;
    }

    static Refusal incompatible(String message) {
        return new Refusal(IncompatibleClassChangeError.class, message);
    }

    static Refusal illegalAccess(String message) {
        return new Refusal(IllegalAccessError.class, message);
    }

    /** Ends a peek at a step that needs a thread. */
    static GuestThread unlessPeeking(@Nullable GuestThread thread) {
        if (thread == null) {
            throw new Refusal(LinkageError.class, "not resolved yet");
        }
        return thread;
    }

    GuestException raise(GuestThread thread) {
        return thread.raise(guestError, getMessage());
    }
}
