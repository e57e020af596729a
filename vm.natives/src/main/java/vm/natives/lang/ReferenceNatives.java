package vm.natives.lang;

import vm.api.Vm;
import vm.api.gc.Barriers;
import vm.api.memory.ObjectLayout;
import vm.api.model.GuestClass;
import vm.api.runtime.GuestThread;
import vm.api.runtime.Handle;
import vm.api.runtime.Heap;
import vm.natives.binding.Intrinsify;
import vm.natives.binding.Native;
import vm.natives.binding.NativesOf;

@NativesOf("java.lang.ref.Reference")
final class ReferenceNatives {
    private final Heap heap;
    private final Barriers barriers;
    private final int referentOffset;

    ReferenceNatives(Vm vm, GuestClass reference) {
        this.heap = vm.heap();
        this.barriers = heap.barriers();
        this.referentOffset = reference.field("referent").offset();
    }

    @Intrinsify
    int get(int self) {
        return barriers.loadReferent(self, ObjectLayout.address(self) + referentOffset);
    }

    @Intrinsify
    boolean refersTo0(int self, int object) {
        return heap.load(self, referentOffset) == object;
    }

    @Intrinsify
    void clear0(int self) {
        heap.store(self, referentOffset, 0);
    }

    @Native
    Handle getAndClearReferencePendingList(GuestThread thread) {
        return heap.takePendingReferences(thread);
    }

    @Native
    boolean hasReferencePendingList() {
        return heap.hasPendingReferences();
    }

    @Native
    void waitForReferencePendingList(GuestThread thread) {
        heap.awaitPendingReferences(thread);
    }
}
