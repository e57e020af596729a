package vm.testkit.gc;

import java.util.List;
import vm.api.gc.Allocator;
import vm.api.gc.Barriers;
import vm.api.gc.Cause;
import vm.api.memory.ObjectLayout;

/**
 * One thread's use of a {@link SimulatedHeap}, through the collector's allocator and barriers. Slots are numbered from 0.
 * Two threads may share an object, but not a slot or a root.
 */
public final class Mutator {
    private final SimulatedHeap heap;
    private final Allocator allocator;
    private final Barriers barriers;

    Mutator(SimulatedHeap heap, Allocator allocator) {
        this.heap = heap;
        this.allocator = allocator;
        this.barriers = heap.collector.barriers();
    }

    /** Makes an object in a new root. */
    public Held make(Type type) {
        return make(type, 0);
    }

    public Held make(Type type, int length) {
        Held root = heap.newRoot();
        allocate(root, type, length);
        return root;
    }

    /** Makes a {@code Reference} in a new root. */
    public Held makeReference(Type type, Held referent) {
        Held reference = make(type);
        store(reference, ModelObject.REFERENT, referent);
        return reference;
    }

    /** Makes an object, and fails the test if the heap has no room. */
    public void allocate(Held into, Type type, int length) {
        if (!tryAllocate(into, type, length)) {
            throw new AssertionError(
                    "out of memory for " + type.size(length) + " bytes, with " + heap.used() + " used");
        }
    }

    /** Makes an object, collecting if need be. Returns false where the kernel would throw {@code OutOfMemoryError}. */
    public boolean tryAllocate(Held into, Type type, int length) {
        ModelObject object = heap.newObject(type, length);
        return heap.running(() -> place(object, into)) || heap.stopped(() -> collectAndPlace(object, into));
    }

    public void store(Held holder, int slot, Held value) {
        step(() -> {
            barriers.store(holder.ref, holder.model().slot(holder.ref, slot), value.ref);
            holder.model().slots[slot] = value.object;
        });
    }

    public void load(Held holder, int slot, Held into) {
        step(() -> read(holder, slot, barriers.load(holder.ref, holder.model().slot(holder.ref, slot)), into));
    }

    /** {@code Reference.get}. */
    public void loadReferent(Held reference, Held into) {
        step(() -> {
            long slot = reference.model().slot(reference.ref, ModelObject.REFERENT);
            read(reference, ModelObject.REFERENT, barriers.loadReferent(reference.ref, slot), into);
        });
    }

    /** Stores atomically if the slot holds what is expected. */
    public void compareAndExchange(Held holder, int slot, Held expected, Held value) {
        step(() -> {
            ModelObject object = holder.model();
            int witness =
                    barriers.compareAndExchange(holder.ref, object.slot(holder.ref, slot), expected.ref, value.ref);
            check(holder, slot, witness);
            if (witness == expected.ref) {
                object.slots[slot] = value.object;
            }
        });
    }

    /** {@code System.arraycopy} between arrays of references. */
    public void copy(Held source, int from, Held target, int to, int count) {
        step(() -> {
            long fromSlot = source.model().slot(source.ref, from);
            barriers.copy(source.ref, fromSlot, target.ref, target.model().slot(target.ref, to), count);
            System.arraycopy(source.model().slots, from, target.model().slots, to, count);
        });
    }

    /** Copies one root to another. */
    public void assign(Held into, Held value) {
        step(() -> {
            into.ref = value.ref;
            into.object = value.object;
        });
    }

    private void step(Runnable action) {
        heap.running(() -> {
            action.run();
            return true;
        });
    }

    private void read(Held holder, int slot, int ref, Held into) {
        check(holder, slot, ref);
        into.object = holder.model().slots[slot];
        into.ref = ref;
    }

    private void check(Held holder, int slot, int ref) {
        ModelObject object = holder.model();
        new ModelCheck(heap.collector, "when read")
                .check(ref, object.slots[slot], () -> "slot " + slot + " of " + object);
    }

    private boolean collectAndPlace(ModelObject object, Held into) {
        if (place(object, into)) {
            return true;
        }
        for (Cause cause : List.of(Cause.ALLOCATION, Cause.LAST_RESORT)) {
            heap.pause(cause, object.type.size(object.length));
            if (place(object, into)) {
                return true;
            }
        }
        return false;
    }

    private boolean place(ModelObject object, Held into) {
        long bytes = object.type.size(object.length);
        long address = bytes <= Integer.MAX_VALUE ? allocator.tryAllocate((int) bytes) : 0;
        if (address == 0) {
            address = allocator.allocate(bytes);
        }
        if (address == 0) {
            return false;
        }
        if (address % ObjectLayout.ALIGNMENT != 0
                || !heap.collector.contains(address)
                || !heap.collector.contains(address + bytes - 1)) {
            throw new AssertionError("the memory allocated for " + object + " is misaligned or not in the heap");
        }
        into.ref = object.format(address);
        into.object = object;
        return true;
    }
}
