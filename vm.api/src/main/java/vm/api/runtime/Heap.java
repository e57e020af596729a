package vm.api.runtime;

import java.util.List;
import vm.api.gc.Barriers;
import vm.api.gc.Cause;
import vm.api.gc.SpaceUsage;
import vm.api.memory.ObjectLayout;
import vm.api.model.GuestClass;

/**
 * Makes guest objects, and collects when there is no room. Only the kernel extends this. Allocation may throw the guest's
 * {@code OutOfMemoryError}. The methods that return bare references are for engines; natives wrap the result in a handle.
 */
public abstract class Heap {
    private final Barriers barriers;
    private final ClassTable classTable;

    protected Heap(Barriers barriers, ClassTable classTable) {
        this.barriers = barriers;
        this.classTable = classTable;
    }

    public final Barriers barriers() {
        return barriers;
    }

    public final GuestClass classOf(int ref) {
        return classTable.classOf(ref);
    }

    /** Reads a reference field of an object that is not null. */
    public final int load(int holder, long offset) {
        return barriers.load(holder, ObjectLayout.address(holder) + offset);
    }

    public final void store(int holder, long offset, int value) {
        barriers.store(holder, ObjectLayout.address(holder) + offset, value);
    }

    /** All of {@code new} after resolution: the check that the class is concrete, its initialisation, and finalization. */
    public abstract int newInstance(GuestThread thread, GuestClass type);

    /** Checks the length too. */
    public abstract int newArray(GuestThread thread, GuestClass arrayClass, int length);

    /** All of {@code multianewarray} after resolution. */
    public abstract int newMultiArray(GuestThread thread, GuestClass arrayClass, int[] lengths);

    /** Copies a host array of primitives. */
    public abstract Handle newArrayOf(GuestThread thread, Object hostArray);

    /** A shallow copy, with a fresh header. Makes no check for {@code Cloneable}. */
    public abstract int copyOf(GuestThread thread, Handle original);

    /** The identity hash of an object that is not null, assigning one if need be. Reaches no safepoint. */
    public abstract int identityHash(GuestThread thread, int ref);

    public abstract void collect(GuestThread thread, Cause cause);

    public abstract long maxBytes();

    public abstract List<SpaceUsage> spaces();

    /** How many pauses have collected the whole heap or, if false, have not; and how long they took in all. */
    public abstract PauseTotals pauses(boolean wholeHeap);

    /** Blocks until the collector has cleared some reference that the library has not yet taken. */
    public abstract void awaitPendingReferences(GuestThread thread);

    public abstract boolean hasPendingReferences();

    /** Returns those references, chained through {@code Reference.discovered}, or null. */
    public abstract Handle takePendingReferences(GuestThread thread);

    /** A number of pauses and their summed length. */
    public record PauseTotals(long count, long nanos) {}
}
