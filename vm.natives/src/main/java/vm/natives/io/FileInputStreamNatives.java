package vm.natives.io;

import java.io.IOException;
import java.io.InputStream;
import java.util.Objects;
import vm.api.model.GuestClass;
import vm.api.runtime.GuestThread;
import vm.api.runtime.Handle;
import vm.natives.binding.Native;
import vm.natives.binding.NativesOf;
import vm.natives.bridge.Host;
import vm.natives.bridge.HostMethod;

@NativesOf("java.io.FileInputStream")
final class FileInputStreamNatives {
    private static final HostMethod AVAILABLE = new HostMethod("java/io/FileInputStream", "available0");
    private static final HostMethod IS_REGULAR_FILE = new HostMethod("java/io/FileInputStream", "isRegularFile0");

    private final Host host;
    private final FileStream stream;

    FileInputStreamNatives(Host host, GuestClass type) {
        this.host = host;
        stream = new FileStream(host, type);
    }

    @Native
    void open0(GuestThread thread, Handle self, String path) throws IOException {
        stream.open(thread, self, path);
    }

    @Native
    int read0(GuestThread thread, Handle self) throws IOException {
        return stream.read(thread, self);
    }

    @Native
    int readBytes(GuestThread thread, Handle self, Handle array, int offset, int length) throws IOException {
        return stream.read(thread, self, array, offset, length);
    }

    @Native
    int available0(GuestThread thread, Handle self) throws IOException {
        InputStream source = stream.source(self);
        if (source == null) {
            return (Integer) Objects.requireNonNull(
                    host.call(thread, AVAILABLE, host.values().toHost(self)));
        }
        try (Host.Call _ = host.enter(thread)) {
            return source.available();
        } catch (IOException e) {
            throw FileStream.asPlain(e);
        }
    }

    @Native
    boolean isRegularFile0(GuestThread thread, Handle self, Handle descriptor) {
        return stream.source(self) == null
                && Boolean.TRUE.equals(host.call(
                        thread,
                        IS_REGULAR_FILE,
                        host.values().toHost(self),
                        host.values().toHost(descriptor)));
    }
}
