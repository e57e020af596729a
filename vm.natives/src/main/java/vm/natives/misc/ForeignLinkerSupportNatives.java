package vm.natives.misc;

import vm.natives.binding.Native;
import vm.natives.binding.NativesOf;

@NativesOf("jdk.internal.vm.ForeignLinkerSupport")
final class ForeignLinkerSupportNatives {
    /** The guest cannot make downcalls or upcalls, so {@code Linker.nativeLinker} throws. */
    @Native
    boolean isSupported0() {
        return false;
    }
}
