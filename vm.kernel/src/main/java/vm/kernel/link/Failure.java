package vm.kernel.link;

import vm.api.model.GuestClass;
import vm.api.runtime.GuestException;
import vm.api.runtime.GuestThread;
import vm.api.runtime.Handle;
import vm.api.runtime.Root;
import vm.kernel.boot.Kernel;

/** A {@code LinkageError} that resolution must give again at each later attempt (JVMS 5.4.3). */
record Failure(Root error) {
    /** Takes the pending exception if it is one that sticks, and otherwise lets it go on. */
    static Failure ofPending(Kernel kernel, GuestThread thread, GuestClass owner) {
        if (!kernel.throwables().isPending(thread, "java/lang/LinkageError")) {
            throw GuestException.PENDING;
        }
        return new Failure(owner.retain(thread.takeException().ref()));
    }

    GuestException raiseOriginal(GuestThread thread) {
        return thread.raise(thread.handle(error));
    }

    /** Raises a copy, so that the stack trace is that of this attempt. */
    GuestException raiseAgain(Kernel kernel, GuestThread thread) {
        Handle original = thread.handle(error);
        GuestClass type = original.type();
        if (!type.namespace().isBoot()) {
            return thread.raise(original);
        }
        String message = kernel.throwables().messageOf(original);
        Handle cause = original.get(type.field("cause"));
        if (cause.isNull() || cause.isSame(original)) {
            return thread.raise(type.name(), message);
        }
        return message == null
                ? thread.raise(original)
                : kernel.throwables().raiseWithCause(thread, type.name(), message, cause);
    }
}
