package vm.natives.nio;

import java.lang.reflect.InvocationTargetException;
import java.util.Objects;
import vm.api.runtime.GuestThread;
import vm.api.runtime.Handle;
import vm.natives.binding.Native;
import vm.natives.binding.NativesOf;
import vm.natives.bridge.Host;
import vm.natives.bridge.HostMethod;

/** Keeps track of mapped files, so that closing the VM unmaps them. */
@NativesOf("sun.nio.ch.UnixFileDispatcherImpl")
final class FileMappingNatives {
    private static final HostMethod MAP = new HostMethod("sun/nio/ch/UnixFileDispatcherImpl", "map0");
    private static final HostMethod UNMAP = new HostMethod("sun/nio/ch/UnixFileDispatcherImpl", "unmap0");

    private final Host host;

    FileMappingNatives(Host host) {
        this.host = host;
    }

    @Native
    long map0(GuestThread thread, Handle descriptor, int protection, long position, long length, boolean isSync) {
        Object file = host.values().toHost(descriptor);
        try (Host.Call _ = host.enter(thread)) {
            long address = MAP.callLong(null, file, protection, position, length, isSync);
            host.resources().hold(address, UNMAP, address, length);
            return address;
        } catch (InvocationTargetException e) {
            throw host.raise(thread, e);
        }
    }

    @Native
    int unmap0(GuestThread thread, long address, long length) {
        return host.resources().forget(address)
                ? (Integer) Objects.requireNonNull(host.call(thread, UNMAP, null, address, length))
                : 0;
    }
}
