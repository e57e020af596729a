package vm.natives.bridge;

import org.jspecify.annotations.Nullable;
import vm.api.model.GuestMethod;
import vm.api.natives.NativeMethod;
import vm.api.runtime.GuestThread;
import vm.natives.binding.FallbackBinder;
import vm.natives.binding.NativeContext;
import vm.natives.binding.Shared;

/** Binds the natives of {@link BridgeList} to the host's own natives of the same name. */
@Shared
public final class Bridge implements FallbackBinder {
    private final Host host;

    public Bridge(NativeContext context) {
        host = context.service(Host.class);
    }

    @Override
    public @Nullable NativeMethod bind(GuestThread thread, GuestMethod method) {
        Crossing crossing = Crossing.find(method.owner().name(), method.name());
        if (crossing == null) {
            return null;
        }
        return crossing.isSetUp() ? new AlreadySetUp() : new BridgedNative(host, method, crossing);
    }

    private record AlreadySetUp() implements NativeMethod {
        @Override
        public long call(GuestThread thread, long fp) {
            return 0;
        }
    }
}
