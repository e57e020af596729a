package vm.natives.misc;

import vm.natives.binding.Native;
import vm.natives.binding.NativesOf;

@NativesOf("jdk.internal.vm.ContinuationSupport")
final class ContinuationSupportNatives {
    /** Without continuations, the library binds each virtual thread to a platform thread. */
    @Native
    boolean isSupported0() {
        return false;
    }
}
