package vm.natives.intrinsics;

import vm.api.natives.Intrinsic;
import vm.natives.binding.Intrinsify;
import vm.natives.binding.NativesOf;

@NativesOf("jdk.internal.util.Preconditions")
final class PreconditionsIntrinsics {
    @Intrinsify(value = "checkIndex(I", declines = true)
    static long checkIndex(int index, int length, int formatter) {
        return index >= 0 && index < length ? index : Intrinsic.DECLINED;
    }

    @Intrinsify(value = "checkIndex(J", declines = true)
    static long checkIndex(long index, long length, int formatter) {
        return index >= 0 && index < length ? index : Intrinsic.DECLINED;
    }
}
