package vm.natives.intrinsics;

import vm.api.Vm;
import vm.api.gc.Barriers;
import vm.api.memory.Memory;
import vm.api.memory.ObjectLayout;
import vm.api.model.GuestClass;
import vm.api.natives.Intrinsic;
import vm.natives.binding.Intrinsify;
import vm.natives.binding.NativesOf;

/** The hottest methods of {@code String}, each of which the library spreads over several calls. */
@NativesOf("java.lang.String")
final class StringIntrinsics {
    private final Barriers barriers;
    private final int valueOffset;
    private final int coderOffset;

    StringIntrinsics(Vm vm, GuestClass string) {
        this.barriers = vm.heap().barriers();
        this.valueOffset = string.field("value").offset();
        this.coderOffset = string.field("coder").offset();
    }

    @Intrinsify
    int length(int self) {
        return ObjectLayout.length(bytesOf(self)) >> shiftOf(self);
    }

    @Intrinsify(declines = true)
    long charAt(int self, int index) {
        int bytes = bytesOf(self);
        if (shiftOf(self) == 0) {
            return Scans.has(bytes, index, 1, 0)
                    ? Memory.getByte(Scans.at(bytes, index, 0)) & 0xFF
                    : Intrinsic.DECLINED;
        }
        return Scans.has(bytes, index, 1, 1) ? Memory.getChar(Scans.at(bytes, index, 1)) : Intrinsic.DECLINED;
    }

    @Intrinsify("equals")
    boolean isEqual(int self, int other) {
        return self == other
                || (other != 0
                        && ObjectLayout.classId(other) == ObjectLayout.classId(self)
                        && shiftOf(self) == shiftOf(other)
                        && Latin1Intrinsics.areEqual(bytesOf(self), bytesOf(other)));
    }

    private int bytesOf(int string) {
        return barriers.load(string, ObjectLayout.address(string) + valueOffset);
    }

    /** The coder: 0 for Latin-1, and 1 for UTF-16. */
    private int shiftOf(int string) {
        return Memory.getByte(ObjectLayout.address(string) + coderOffset);
    }
}
