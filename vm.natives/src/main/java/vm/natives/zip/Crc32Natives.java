package vm.natives.zip;

import vm.api.runtime.Handle;
import vm.natives.binding.Native;
import vm.natives.binding.NativesOf;

@NativesOf("java.util.zip.CRC32")
final class Crc32Natives {
    private final HostChecksum host = new HostChecksum("java/util/zip/CRC32", "updateByteBuffer0");

    @Native
    int update(int crc, int value) {
        return host.update(crc, value);
    }

    @Native
    int updateBytes0(int crc, Handle bytes, int offset, int length) {
        return host.update(crc, bytes.elements(offset, length, 0), length);
    }

    @Native
    int updateByteBuffer0(int crc, long address, int offset, int length) {
        return host.update(crc, address + offset, length);
    }
}
