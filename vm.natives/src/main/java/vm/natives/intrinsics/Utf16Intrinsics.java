package vm.natives.intrinsics;

import vm.api.memory.Memory;
import vm.api.natives.Intrinsic;
import vm.natives.binding.Intrinsify;
import vm.natives.binding.NativesOf;
import vm.natives.lang.ArrayCopy;

@NativesOf("java.lang.StringUTF16")
final class Utf16Intrinsics {
    @Intrinsify(declines = true)
    static long getChar(int text, int index) {
        return Scans.has(text, index, 1, 1) ? Memory.getChar(Scans.at(text, index, 1)) : Intrinsic.DECLINED;
    }

    @Intrinsify(declines = true)
    static long putChar(int text, int index, int value) {
        if (!Scans.has(text, index, 1, 1)) {
            return Intrinsic.DECLINED;
        }
        Memory.putChar(Scans.at(text, index, 1), (char) value);
        return 0;
    }

    @Intrinsify(value = "compress([CI[BII", declines = true)
    static long compressChars(int source, int from, int target, int to, int count) {
        return narrow(source, 0, from, target, to, count, 0xFF);
    }

    @Intrinsify(value = "compress([BI[BII", declines = true)
    static long compressBytes(int source, int from, int target, int to, int count) {
        return narrow(source, 1, from, target, to, count, 0xFF);
    }

    /**
     * {@link Scans#narrow} between arrays.
     *
     * @param scale 0 if the source is a {@code char[]}, and 1 if it is a {@code byte[]}
     */
    static long narrow(int source, int scale, int from, int target, int to, int count, int max) {
        return Scans.has(source, from, count, scale) && Scans.has(target, to, count, 0)
                ? Scans.narrow(Scans.at(source, from, 1), Scans.at(target, to, 0), count, max)
                : Intrinsic.DECLINED;
    }

    @Intrinsify(declines = true)
    static long getChars(int text, int from, int end, int target, int to) {
        if (!Scans.has(text, from, end - from, 1) || !Scans.has(target, to, end - from, 0)) {
            return Intrinsic.DECLINED;
        }
        ArrayCopy.bytes(Scans.at(text, from, 1), Scans.at(target, to, 1), 2L * (end - from));
        return 0;
    }

    @Intrinsify(declines = true)
    static long indexOfChar(int text, int wanted, int from, int to) {
        if (!Scans.has(text, from, to - from, 1)) {
            return Intrinsic.DECLINED;
        }
        for (int i = from; i < to; i++) {
            if (Memory.getChar(Scans.at(text, i, 1)) == wanted) {
                return i;
            }
        }
        return -1;
    }
}
