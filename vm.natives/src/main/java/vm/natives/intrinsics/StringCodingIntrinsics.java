package vm.natives.intrinsics;

import vm.api.natives.Intrinsic;
import vm.natives.binding.Intrinsify;
import vm.natives.binding.NativesOf;

@NativesOf("java.lang.StringCoding")
final class StringCodingIntrinsics {
    @Intrinsify(declines = true)
    static long countPositives(int bytes, int from, int count) {
        return Scans.has(bytes, from, count, 0)
                ? Scans.countPositives(Scans.at(bytes, from, 0), count)
                : Intrinsic.DECLINED;
    }

    @Intrinsify(declines = true)
    static long implEncodeISOArray(int source, int from, int target, int to, int count) {
        return Utf16Intrinsics.compressBytes(source, from, target, to, count);
    }

    @Intrinsify(declines = true)
    static long implEncodeAsciiArray(int source, int from, int target, int to, int count) {
        return Utf16Intrinsics.narrow(source, 0, from, target, to, count, 0x7F);
    }
}
