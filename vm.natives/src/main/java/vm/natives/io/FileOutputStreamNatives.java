package vm.natives.io;

import java.io.IOException;
import vm.api.model.GuestClass;
import vm.api.runtime.GuestThread;
import vm.api.runtime.Handle;
import vm.natives.binding.Native;
import vm.natives.binding.NativesOf;
import vm.natives.bridge.Host;

@NativesOf("java.io.FileOutputStream")
final class FileOutputStreamNatives {
    private final FileStream stream;

    FileOutputStreamNatives(Host host, GuestClass type) {
        stream = new FileStream(host, type);
    }

    @Native
    void open0(GuestThread thread, Handle self, String path, boolean append) throws IOException {
        Handle descriptor = stream.open(thread, self, path, append);
        descriptor.set(descriptor.type().field("append"), append);
    }

    @Native
    void write(GuestThread thread, Handle self, int value, boolean append) throws IOException {
        stream.write(thread, self, value);
    }

    @Native
    void writeBytes(GuestThread thread, Handle self, Handle array, int offset, int length, boolean append)
            throws IOException {
        stream.write(thread, self, array, offset, length);
    }
}
