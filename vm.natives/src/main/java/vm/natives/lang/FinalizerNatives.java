package vm.natives.lang;

import vm.api.runtime.Handle;
import vm.natives.binding.Native;
import vm.natives.binding.NativesOf;

@NativesOf("java.lang.ref.Finalizer")
final class FinalizerNatives {
    @Native
    boolean isFinalizationEnabled() {
        return true;
    }

    /** Feeds HotSpot's flight recorder. */
    @Native
    void reportComplete(Handle finalized) {}
}
