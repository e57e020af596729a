package vm.natives.zip;

import java.lang.reflect.InvocationTargetException;
import vm.api.runtime.GuestThread;
import vm.natives.bridge.Host;
import vm.natives.bridge.HostMethod;

/** Opens and ends the host's zlib streams of one direction, so that closing the VM frees those that are left. */
final class ZlibStreams {
    private final Host host;
    private final HostMethod init;
    private final HostMethod end;

    ZlibStreams(Host host, String className) {
        this.host = host;
        init = new HostMethod(className, "init");
        end = new HostMethod(className, "end");
    }

    long open(GuestThread thread, Object... arguments) {
        try {
            long stream = init.callLong(null, arguments);
            host.resources().hold(stream, end, stream);
            return stream;
        } catch (InvocationTargetException e) {
            throw host.raise(thread, e);
        }
    }

    void end(GuestThread thread, long stream) {
        if (host.resources().forget(stream)) {
            host.call(thread, end, null, stream);
        }
    }
}
