package vm.natives.intrinsics;

import vm.api.memory.Memory;
import vm.api.memory.ObjectLayout;
import vm.api.natives.Intrinsic;
import vm.natives.binding.Intrinsify;
import vm.natives.binding.NativesOf;

@NativesOf("java.lang.StringLatin1")
final class Latin1Intrinsics {
    @Intrinsify("equals")
    static boolean areEqual(int first, int second) {
        int length = ObjectLayout.length(first);
        return length == ObjectLayout.length(second)
                && Scans.mismatch(Scans.at(first, 0, 0), Scans.at(second, 0, 0), length) < 0;
    }

    @Intrinsify("compareTo([B[B)")
    static int compare(int first, int second) {
        int firstLength = ObjectLayout.length(first);
        int secondLength = ObjectLayout.length(second);
        long left = Scans.at(first, 0, 0);
        long right = Scans.at(second, 0, 0);
        long at = Scans.mismatch(left, right, Math.min(firstLength, secondLength));
        return at < 0
                ? firstLength - secondLength
                : (Memory.getByte(left + at) & 0xFF) - (Memory.getByte(right + at) & 0xFF);
    }

    @Intrinsify(declines = true)
    static long indexOfChar(int text, int wanted, int from, int to) {
        if (!Scans.has(text, from, to - from, 0)) {
            return Intrinsic.DECLINED;
        }
        int offset = Scans.indexOf(Scans.at(text, from, 0), to - from, (byte) wanted);
        return offset < 0 ? -1 : from + offset;
    }

    @Intrinsify(value = "indexOf([BI[BII", declines = true)
    static long indexOf(int text, int length, int pattern, int patternLength, int from) {
        if (patternLength < 1
                || from < 0
                || !Scans.has(text, 0, length, 0)
                || !Scans.has(pattern, 0, patternLength, 0)) {
            return Intrinsic.DECLINED;
        }
        long wanted = Scans.at(pattern, 0, 0);
        int last = length - patternLength;
        for (int at = from; at <= last; at++) {
            int skipped = Scans.indexOf(Scans.at(text, at, 0), last - at + 1, Memory.getByte(wanted));
            if (skipped < 0) {
                break;
            }
            at += skipped;
            if (Scans.mismatch(Scans.at(text, at, 0), wanted, patternLength) < 0) {
                return at;
            }
        }
        return -1;
    }

    @Intrinsify(value = "inflate([BI[CII", declines = true)
    static long inflateToChars(int source, int from, int target, int to, int count) {
        return Scans.has(target, to, count, 0) ? inflate(source, from, target, to, count) : Intrinsic.DECLINED;
    }

    @Intrinsify(value = "inflate([BI[BII", declines = true)
    static long inflateToBytes(int source, int from, int target, int to, int count) {
        return Scans.has(target, to, count, 1) ? inflate(source, from, target, to, count) : Intrinsic.DECLINED;
    }

    private static long inflate(int source, int from, int target, int to, int count) {
        if (!Scans.has(source, from, count, 0)) {
            return Intrinsic.DECLINED;
        }
        Scans.widen(Scans.at(source, from, 0), Scans.at(target, to, 1), count);
        return 0;
    }
}
