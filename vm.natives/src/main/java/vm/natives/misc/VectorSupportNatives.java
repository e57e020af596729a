package vm.natives.misc;

import vm.api.runtime.Handle;
import vm.natives.binding.Native;
import vm.natives.binding.NativesOf;

/** The Vector API runs as its plain Java fallback. */
@NativesOf("jdk.internal.vm.vector.VectorSupport")
final class VectorSupportNatives {
    /** No hardware lanes, so the library picks its smallest shape. */
    @Native
    int getMaxLaneCount(Handle elementType) {
        return -1;
    }

    @Native
    String getCPUFeatures() {
        return "";
    }
}
