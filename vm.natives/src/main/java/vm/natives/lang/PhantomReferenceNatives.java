package vm.natives.lang;

import vm.api.Vm;
import vm.api.model.GuestClass;
import vm.natives.binding.Intrinsify;
import vm.natives.binding.NativesOf;

@NativesOf("java.lang.ref.PhantomReference")
final class PhantomReferenceNatives {
    private final ReferenceNatives reference;

    PhantomReferenceNatives(Vm vm, GuestClass phantom) {
        this.reference = new ReferenceNatives(vm, phantom);
    }

    @Intrinsify
    boolean refersTo0(int self, int object) {
        return reference.refersTo0(self, object);
    }

    @Intrinsify
    void clear0(int self) {
        reference.clear0(self);
    }
}
