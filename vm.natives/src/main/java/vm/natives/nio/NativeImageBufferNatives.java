package vm.natives.nio;

import java.nio.ByteBuffer;
import jdk.internal.access.SharedSecrets;
import org.jspecify.annotations.Nullable;
import vm.api.runtime.GuestThread;
import vm.api.runtime.Handle;
import vm.natives.binding.Native;
import vm.natives.binding.NativesOf;
import vm.natives.bridge.Host;
import vm.natives.bridge.HostMethod;

@NativesOf("jdk.internal.jimage.NativeImageBuffer")
final class NativeImageBufferNatives {
    private static final HostMethod GET_MAP = new HostMethod("jdk/internal/jimage/NativeImageBuffer", "getNativeMap");

    private final Host host;

    NativeImageBufferNatives(Host host) {
        this.host = host;
    }

    /** Shares the host's read-only mapping of its modules file. Any other image gives null, and the guest maps it. */
    @Native
    @Nullable
    Handle getNativeMap(GuestThread thread, String path) {
        return host.call(thread, GET_MAP, null, path) instanceof ByteBuffer image
                ? DirectBuffers.over(thread, SharedSecrets.getJavaNioAccess().getBufferAddress(image), image.capacity())
                : null;
    }
}
