package vm.api.natives;

import org.jspecify.annotations.Nullable;
import vm.api.model.GuestMethod;
import vm.api.runtime.GuestThread;

/** Supplies one VM's native methods and intrinsics. Both are asked for on first use, by many threads at once. */
public interface Natives extends AutoCloseable {
    /** Returns a native method's implementation, or null, which gives {@code UnsatisfiedLinkError}. May run guest code. */
    @Nullable
    NativeMethod bind(GuestThread thread, GuestMethod method);

    /**
     * Returns a faster implementation of a method, if there is one. Asked once for each method that is called or
     * compiled, on any host thread, so it must be quick and must not touch the guest's heap or run guest code.
     */
    default @Nullable Intrinsic intrinsic(GuestMethod method) {
        return null;
    }

    /** Frees the descriptors and native memory that the guest still holds, and ends its blocking calls. */
    @Override
    default void close() {}
}
