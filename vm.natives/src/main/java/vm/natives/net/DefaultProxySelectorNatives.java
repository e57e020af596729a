package vm.natives.net;

import vm.natives.binding.Native;
import vm.natives.binding.NativesOf;

@NativesOf("sun.net.spi.DefaultProxySelector")
final class DefaultProxySelectorNatives {
    /** Says that a desktop's proxy settings are out of reach, as they are for any headless program. */
    @Native
    boolean init() {
        return false;
    }
}
