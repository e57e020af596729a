package vm.gc.toolkit.trace;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import vm.api.gc.ReferenceUpdater;
import vm.api.gc.Shape;
import vm.api.memory.Memory;
import vm.api.memory.ObjectLayout;

/**
 * One thread's part in a {@link Trace}. A subclass says what it means to keep an object alive; this class scans the
 * objects that it {@linkplain #push pushes}, with a stack of tasks in place of recursion.
 */
public abstract class Tracer implements ReferenceUpdater {
    /** Long arrays are scanned a slice at a time, which keeps the stack short and lets threads share them. */
    private static final int SLICE = 256;

    private static final int REGION = -1;

    /** Each task is a reference, and above it the index at which to go on, or {@link #REGION}. */
    final LongStack tasks = new LongStack();

    final LongStack discovered = new LongStack();
    final References references;

    @Nullable
    Shape[] shapes;

    boolean shared;
    long liveBytes;

    protected Tracer(Trace trace) {
        references = trace.references;
        shapes = trace.shapes();
    }

    /** Keeps an object alive and returns where it is now. The first time, it must {@link #push} the object. */
    @Override
    public abstract int update(int ref);

    /** Returns where an object is now, or 0 if nothing has kept it alive so far. */
    public abstract int survivor(int ref);

    /** Has {@link #scanRegion} called later, maybe on another thread's tracer. */
    public final void pushRegion(int start) {
        push(start, REGION);
    }

    /** Has a live object's references visited later. */
    protected final void push(int ref) {
        push(ref, 0);
    }

    /** Whether other threads are tracing too, so that claiming an object takes an atomic operation. */
    protected final boolean isShared() {
        return shared;
    }

    /** The shape of an object with this first word. */
    protected final Shape shape(int typeWord) {
        return Objects.requireNonNull(shapes[typeWord >>> ObjectLayout.CLASS_ID_SHIFT], "an object has no class");
    }

    /** Reads a reference as the collector's barriers stored it. */
    protected int load(long slot) {
        return Memory.getInt(slot);
    }

    protected void store(long slot, int ref) {
        Memory.putInt(slot, ref);
    }

    /** Keeps alive what a slot refers to, and corrects the slot. */
    protected void visit(long slot) {
        int ref = load(slot);
        if (ref != ObjectLayout.NULL) {
            store(slot, update(ref));
        }
    }

    /** Visits the references in a part of the heap that serves as roots, such as a dirty card. */
    protected void scanRegion(int start) {
        throw new IllegalStateException(getClass().getName() + " scans no regions");
    }

    /** Visits those of an object's slots that lie from one address up to another, taking any referent as strong. */
    protected final void scanPart(long object, long from, long to) {
        Shape shape = shape(Memory.getInt(object));
        if (shape.isReferenceArray) {
            long elements = object + ObjectLayout.ELEMENTS;
            long end = elements + (long) Memory.getInt(object + ObjectLayout.LENGTH_OFFSET) * Integer.BYTES;
            visitAll(Math.max(from, elements), Math.min(to, end));
            return;
        }
        for (int offset : shape.referenceOffsets) {
            visitIfWithin(object + offset, from, to);
        }
        if (shape.strength != Shape.Strength.STRONG) {
            visitIfWithin(references.referentSlot(object), from, to);
        }
    }

    /** Does up to that many tasks, and returns whether any remain. */
    boolean work(int quota) {
        for (int done = 0; done < quota && tasks.size() > 0; done++) {
            perform(tasks.pop());
        }
        return tasks.size() > 0;
    }

    final void perform(long task) {
        int index = (int) (task >> Integer.SIZE);
        if (index == 0) {
            scan((int) task);
        } else if (index == REGION) {
            scanRegion((int) task);
        } else {
            scanSlice((int) task, index);
        }
    }

    private void push(int ref, int index) {
        tasks.push((long) index << Integer.SIZE | Integer.toUnsignedLong(ref));
    }

    /** Visits the references of a live object. */
    protected void scan(int ref) {
        long object = ObjectLayout.address(ref);
        Shape shape = shape(Memory.getInt(object));
        if (!shape.reached) {
            shape.reached = true;
        }
        liveBytes += shape.sizeAt(object);
        if (shape.isReferenceArray) {
            scanSlice(ref, 0);
            return;
        }
        int[] offsets = shape.referenceOffsets;
        // Backwards, so that the first field is followed first: mostly the order in which the objects were made.
        for (int i = offsets.length - 1; i >= 0; i--) {
            visit(object + offsets[i]);
        }
        if (shape.strength != Shape.Strength.STRONG) {
            references.discover(this, ref, shape.strength);
        }
    }

    private void scanSlice(int array, int first) {
        int count = ObjectLayout.length(array) - first;
        if (count > SLICE) {
            count = SLICE;
            push(array, first + SLICE);
        }
        long from = ObjectLayout.element(array, first, 2);
        visitAll(from, from + (long) count * ObjectLayout.REFERENCE_SIZE);
    }

    private void visitAll(long from, long to) {
        for (long slot = from; slot < to; slot += ObjectLayout.REFERENCE_SIZE) {
            visit(slot);
        }
    }

    private void visitIfWithin(long slot, long from, long to) {
        if (slot >= from && slot < to) {
            visit(slot);
        }
    }
}
