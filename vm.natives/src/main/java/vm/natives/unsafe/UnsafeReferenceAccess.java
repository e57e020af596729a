package vm.natives.unsafe;

import static vm.natives.unsafe.UnsafeAccess.address;

import java.lang.invoke.VarHandle;
import vm.api.Vm;
import vm.api.gc.Barriers;
import vm.natives.binding.Intrinsify;
import vm.natives.binding.NativesOf;

/** The accessors of {@code Unsafe} for references, which pass through the collector's barriers. */
@NativesOf("jdk.internal.misc.Unsafe")
final class UnsafeReferenceAccess {
    private final Barriers barriers;

    UnsafeReferenceAccess(Vm vm) {
        this.barriers = vm.heap().barriers();
    }

    @Intrinsify
    int getReference(int base, long offset) {
        return barriers.load(base, address(base, offset));
    }

    @Intrinsify
    void putReference(int base, long offset, int value) {
        barriers.store(base, address(base, offset), value);
    }

    @Intrinsify({"getReferenceVolatile", "getReferenceAcquire", "getReferenceOpaque"})
    int getReferenceVolatile(int base, long offset) {
        int value = getReference(base, offset);
        VarHandle.acquireFence();
        return value;
    }

    @Intrinsify({"putReferenceRelease", "putReferenceOpaque"})
    void putReferenceRelease(int base, long offset, int value) {
        VarHandle.releaseFence();
        putReference(base, offset, value);
    }

    @Intrinsify
    void putReferenceVolatile(int base, long offset, int value) {
        putReferenceRelease(base, offset, value);
        VarHandle.fullFence();
    }

    @Intrinsify
    int compareAndExchangeReference(int base, long offset, int expected, int value) {
        return barriers.compareAndExchange(base, address(base, offset), expected, value);
    }

    @Intrinsify({
        "compareAndSetReference",
        "weakCompareAndSetReference",
        "weakCompareAndSetReferencePlain",
        "weakCompareAndSetReferenceAcquire",
        "weakCompareAndSetReferenceRelease"
    })
    boolean compareAndSetReference(int base, long offset, int expected, int value) {
        return compareAndExchangeReference(base, offset, expected, value) == expected;
    }
}
