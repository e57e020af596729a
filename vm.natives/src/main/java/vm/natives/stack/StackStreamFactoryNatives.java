package vm.natives.stack;

import vm.natives.binding.Native;
import vm.natives.binding.NativesOf;

@NativesOf("java.lang.StackStreamFactory")
final class StackStreamFactoryNatives {
    /** Asks whether the VM's mode bits are the library's, from which {@link StackWalk} took them. */
    @Native
    boolean checkStackWalkModes() {
        return true;
    }
}
