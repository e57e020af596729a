package vm.natives.reflect;

import java.lang.reflect.Modifier;
import vm.api.model.GuestMethod;
import vm.api.runtime.GuestThread;
import vm.api.runtime.Handle;
import vm.natives.binding.Native;
import vm.natives.binding.NativesOf;

@NativesOf("jdk.internal.reflect.DirectConstructorHandleAccessor$NativeAccessor")
final class ConstructorAccessorNatives {
    @Native
    Handle newInstance0(GuestThread thread, Handle reflected, Handle arguments) throws InstantiationException {
        GuestMethod constructor = Members.method(thread, reflected);
        if (Modifier.isAbstract(constructor.owner().accessFlags())) {
            throw new InstantiationException(constructor.owner().javaName());
        }
        Handle instance = thread.handle(thread.vm().heap().newInstance(thread, constructor.owner()));
        ReflectiveCalls.call(thread, constructor, instance, arguments);
        return instance;
    }
}
