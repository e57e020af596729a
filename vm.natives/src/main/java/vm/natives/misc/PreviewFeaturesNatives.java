package vm.natives.misc;

import vm.api.runtime.GuestThread;
import vm.natives.binding.Native;
import vm.natives.binding.NativesOf;

@NativesOf("jdk.internal.misc.PreviewFeatures")
final class PreviewFeaturesNatives {
    @Native
    boolean isPreviewEnabled(GuestThread thread) {
        return thread.vm().environment().previewEnabled();
    }
}
