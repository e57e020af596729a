package vm.natives.lang;

import vm.api.runtime.GuestThread;
import vm.api.runtime.Handle;
import vm.natives.binding.Native;
import vm.natives.binding.NativesOf;

@NativesOf("java.lang.String")
final class StringNatives {
    @Native
    Handle intern(GuestThread thread, Handle self) {
        return thread.vm().strings().intern(thread, self);
    }
}
