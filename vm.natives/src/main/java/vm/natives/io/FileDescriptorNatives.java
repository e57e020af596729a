package vm.natives.io;

import vm.api.model.GuestClass;
import vm.api.model.GuestField;
import vm.api.runtime.GuestThread;
import vm.api.runtime.Handle;
import vm.natives.binding.Native;
import vm.natives.binding.NativesOf;
import vm.natives.bridge.Host;
import vm.natives.bridge.HostDescriptors;
import vm.natives.bridge.HostMethod;
import vm.natives.bridge.StandardStream;

@NativesOf("java.io.FileDescriptor")
final class FileDescriptorNatives {
    private static final HostMethod CLOSE = new HostMethod("java/io/FileDescriptor", "close0");
    private static final HostMethod GET_APPEND = new HostMethod("java/io/FileDescriptor", "getAppend");

    private final Host host;
    private final GuestField number;

    FileDescriptorNatives(Host host, GuestClass type) {
        this.host = host;
        number = type.field("fd");
    }

    /** Only Windows has handles. */
    @Native
    long getHandle(int descriptor) {
        return -1;
    }

    @Native
    boolean getAppend(GuestThread thread, int descriptor) {
        StandardStream standard = host.descriptors().standard(descriptor);
        if (standard != null && !standard.isFile()) {
            return false;
        }
        return Boolean.TRUE.equals(
                host.call(thread, GET_APPEND, null, host.descriptors().toHost(descriptor)));
    }

    @Native
    void close0(GuestThread thread, Handle self) {
        int released = host.descriptors().release(self.getInt(number));
        self.set(number, -1);
        host.call(thread, CLOSE, HostDescriptors.wrap(released));
    }
}
