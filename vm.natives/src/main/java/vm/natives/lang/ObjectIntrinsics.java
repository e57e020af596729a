package vm.natives.lang;

import vm.api.Vm;
import vm.api.memory.ObjectLayout;
import vm.api.model.GuestClass;
import vm.api.natives.Intrinsic;
import vm.api.runtime.GuestThread;
import vm.api.runtime.Heap;
import vm.natives.binding.Intrinsify;
import vm.natives.binding.NativesOf;

@NativesOf("java.lang.Object")
final class ObjectIntrinsics {
    private final Heap heap;
    private final ArrayMaker arrays;

    ObjectIntrinsics(Vm vm, ArrayMaker arrays) {
        this.heap = vm.heap();
        this.arrays = arrays;
    }

    @Intrinsify("getClass")
    int mirror(int self) {
        return heap.classOf(self).mirror().ref;
    }

    @Intrinsify("hashCode")
    int identityHash(GuestThread thread, int self) {
        return heap.identityHash(thread, self);
    }

    @Intrinsify(value = "clone", declines = true)
    long copy(GuestThread thread, int self) {
        GuestClass type = heap.classOf(self);
        return type.isArray() ? arrays.copy(thread, self, 0, ObjectLayout.length(self), type) : Intrinsic.DECLINED;
    }
}
