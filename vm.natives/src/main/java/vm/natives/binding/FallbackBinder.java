package vm.natives.binding;

import org.jspecify.annotations.Nullable;
import vm.api.model.GuestMethod;
import vm.api.natives.NativeMethod;
import vm.api.runtime.GuestThread;

/** A {@link Shared} service that implements this is offered each of the JDK's natives that has no {@link Native}. */
public interface FallbackBinder {
    @Nullable
    NativeMethod bind(GuestThread thread, GuestMethod method);
}
