package vm.natives.lang;

import vm.api.runtime.GuestThread;
import vm.natives.binding.Native;
import vm.natives.binding.NativesOf;

@NativesOf("java.lang.Shutdown")
final class ShutdownNatives {
    /** HotSpot's cue to finish its recordings. */
    @Native
    void beforeHalt() {}

    @Native
    void halt0(GuestThread thread, int status) {
        throw thread.vm().lifecycle().halt(status);
    }
}
