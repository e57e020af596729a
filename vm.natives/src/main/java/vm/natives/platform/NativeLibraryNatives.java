package vm.natives.platform;

import vm.natives.binding.Native;
import vm.natives.binding.NativesOf;

@NativesOf("jdk.internal.loader.NativeLibrary")
final class NativeLibraryNatives {
    /** A built-in library has no C symbols. */
    @Native
    long findEntry0(long handle, String symbol) {
        return 0;
    }
}
