package vm.natives.intrinsics;

import java.util.zip.CRC32C;
import vm.api.memory.Memory;
import vm.api.natives.Intrinsic;
import vm.natives.binding.Intrinsify;
import vm.natives.binding.NativesOf;

/** Hands the work to the host, which has an instruction for it. The library has checked the range. */
@NativesOf("java.util.zip.CRC32C")
final class Crc32cIntrinsics {
    private static final int CHUNK = 4096;

    @Intrinsify(declines = true)
    static long updateBytes(int state, int bytes, int from, int to) {
        return updateDirectByteBuffer(state, Scans.at(bytes, 0, 0), from, to);
    }

    @Intrinsify(declines = true)
    static long updateDirectByteBuffer(int state, long address, int from, int to) {
        if (to - from < Integer.BYTES) {
            return Intrinsic.DECLINED;
        }
        // The host's checksum always starts from all ones. But a state only flips bits of the next four bytes.
        CRC32C checksum = new CRC32C();
        int head = Memory.getInt(address + from) ^ ~state;
        for (int shift = 0; shift < Integer.SIZE; shift += Byte.SIZE) {
            checksum.update(head >> shift);
        }
        byte[] chunk = new byte[Math.min(CHUNK, to - from)];
        for (long at = (long) from + Integer.BYTES; at < to; at += CHUNK) {
            int count = (int) Math.min(CHUNK, to - at);
            Memory.copyToHost(address + at, chunk, 0, count);
            checksum.update(chunk, 0, count);
        }
        return ~(int) checksum.getValue();
    }
}
