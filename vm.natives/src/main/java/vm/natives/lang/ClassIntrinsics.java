package vm.natives.lang;

import vm.api.Vm;
import vm.api.model.GuestClass;
import vm.api.natives.Intrinsic;
import vm.api.runtime.Classes;
import vm.api.runtime.Heap;
import vm.natives.binding.Intrinsify;
import vm.natives.binding.Native;
import vm.natives.binding.NativesOf;

@NativesOf("java.lang.Class")
final class ClassIntrinsics {
    private final Classes classes;
    private final Heap heap;

    ClassIntrinsics(Vm vm) {
        this.classes = vm.classes();
        this.heap = vm.heap();
    }

    @Intrinsify
    boolean isInstance(int self, int object) {
        return object != 0 && heap.classOf(object).isSubtypeOf(classes.ofMirror(self));
    }

    @Intrinsify(value = "isAssignableFrom", declines = true)
    long isAssignableFromIfNotNull(int self, int other) {
        if (other == 0) {
            return Intrinsic.DECLINED;
        }
        return self == other || isAssignableFrom(classes.ofMirror(self), classes.ofMirror(other)) ? 1 : 0;
    }

    @Native
    boolean isAssignableFrom(GuestClass self, GuestClass other) {
        return other.isPrimitive() ? other.equals(self) : other.isSubtypeOf(self);
    }

    @Intrinsify
    int getSuperclass(int self) {
        GuestClass type = classes.ofMirror(self);
        GuestClass superclass = type.superclass();
        return superclass == null || type.isInterface() ? 0 : superclass.mirror().ref;
    }

    @Intrinsify
    boolean isHidden(int self) {
        return classes.ofMirror(self).isHidden();
    }
}
