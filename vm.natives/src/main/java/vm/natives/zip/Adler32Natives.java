package vm.natives.zip;

import vm.api.runtime.Handle;
import vm.natives.binding.Native;
import vm.natives.binding.NativesOf;

@NativesOf("java.util.zip.Adler32")
final class Adler32Natives {
    private final HostChecksum host = new HostChecksum("java/util/zip/Adler32", "updateByteBuffer");

    @Native
    int update(int adler, int value) {
        return host.update(adler, value);
    }

    @Native
    int updateBytes(int adler, Handle bytes, int offset, int length) {
        return host.update(adler, bytes.elements(offset, length, 0), length);
    }

    @Native
    int updateByteBuffer(int adler, long address, int offset, int length) {
        return host.update(adler, address + offset, length);
    }
}
