package vm.natives.nio;

import vm.api.runtime.Handle;
import vm.natives.binding.Native;
import vm.natives.binding.NativesOf;

/** These two deal in the guest's numbers, so they do not cross the bridge. */
@NativesOf("sun.nio.ch.IOUtil")
final class IoUtilNatives {
    @Native
    int fdVal(Handle descriptor) {
        return descriptor.getInt(descriptor.type().field("fd"));
    }

    @Native
    void setfdVal(Handle descriptor, int number) {
        descriptor.set(descriptor.type().field("fd"), number);
    }
}
