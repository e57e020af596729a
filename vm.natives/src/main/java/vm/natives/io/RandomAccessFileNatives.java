package vm.natives.io;

import java.io.IOException;
import vm.api.model.GuestClass;
import vm.api.runtime.GuestThread;
import vm.api.runtime.Handle;
import vm.natives.binding.Native;
import vm.natives.binding.NativesOf;
import vm.natives.bridge.Host;

@NativesOf("java.io.RandomAccessFile")
final class RandomAccessFileNatives {
    private final FileStream stream;

    RandomAccessFileNatives(Host host, GuestClass type) {
        stream = new FileStream(host, type);
    }

    @Native
    void open0(GuestThread thread, Handle self, String path, int mode) throws IOException {
        stream.open(thread, self, path, mode);
    }

    @Native
    int read0(GuestThread thread, Handle self) throws IOException {
        return stream.read(thread, self);
    }

    @Native
    int readBytes0(GuestThread thread, Handle self, Handle array, int offset, int length) throws IOException {
        return stream.read(thread, self, array, offset, length);
    }

    @Native
    void write0(GuestThread thread, Handle self, int value) throws IOException {
        stream.write(thread, self, value);
    }

    @Native
    void writeBytes0(GuestThread thread, Handle self, Handle array, int offset, int length) throws IOException {
        stream.write(thread, self, array, offset, length);
    }
}
