package vm.natives.reflect;

import vm.api.model.GuestMethod;
import vm.api.runtime.GuestThread;
import vm.api.runtime.Handle;
import vm.natives.binding.Native;
import vm.natives.binding.NativesOf;

@NativesOf("jdk.internal.reflect.DirectMethodHandleAccessor$NativeAccessor")
final class MethodAccessorNatives {
    @Native
    Handle invoke0(GuestThread thread, Handle reflected, Handle receiver, Handle arguments) {
        GuestMethod method = Members.method(thread, reflected);
        method.owner().initialize(thread);
        return ReflectiveCalls.call(thread, method, receiver, arguments);
    }
}
