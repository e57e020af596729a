package vm.kernel.heap;

import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.lang.reflect.Array;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.Objects;
import vm.api.gc.Allocator;
import vm.api.gc.Cause;
import vm.api.gc.Collector;
import vm.api.gc.Shape;
import vm.api.gc.SpaceUsage;
import vm.api.memory.Memory;
import vm.api.memory.ObjectLayout;
import vm.api.model.GuestClass;
import vm.api.model.Kind;
import vm.api.runtime.ClassTable;
import vm.api.runtime.Faults;
import vm.api.runtime.GuestThread;
import vm.api.runtime.Handle;
import vm.api.runtime.Heap;
import vm.kernel.boot.Kernel;
import vm.kernel.classes.RuntimeClass;
import vm.kernel.threads.KernelThread;

/** Makes objects out of the collector's memory. */
@Singleton
public final class KernelHeap extends Heap {
    private static final int MAX_ARRAY_LENGTH = Integer.MAX_VALUE - 2;

    private final Kernel kernel;
    private final Collector collector;
    private final Pauses pauses;
    private final PendingReferences pending;
    private final long maxBytes;

    @Inject
    KernelHeap(
            Kernel kernel,
            Collector collector,
            ClassTable classTable,
            Pauses pauses,
            PendingReferences pending,
            KernelWorld world) {
        super(collector.barriers(), classTable);
        this.kernel = kernel;
        this.collector = collector;
        this.pauses = pauses;
        this.pending = pending;
        this.maxBytes = world.maxHeap();
    }

    public Allocator newAllocator() {
        return pauses.stress().wrap(collector.newAllocator());
    }

    @Override
    public int newInstance(GuestThread thread, GuestClass type) {
        if (type.allowsFastAllocation()) {
            return allocateInstance(thread, type.id(), type.shape());
        }
        if (Modifier.isAbstract(type.accessFlags()) || type.isInterface()) {
            throw thread.raise(InstantiationError.class, type.javaName());
        }
        type.initialize(thread);
        return registerFinalizer(thread, type, allocateInstance(thread, type.id(), type.shape()));
    }

    /** Makes an object whatever the state of its class. */
    public int allocateInstance(GuestThread thread, int classId, Shape shape) {
        return ObjectLayout.format(allocate(thread, shape.instanceSize), classId);
    }

    private int registerFinalizer(GuestThread thread, GuestClass type, int ref) {
        if (!((RuntimeClass) type).hasFinalizer()) {
            return ref;
        }
        try (var _ = thread.scope()) {
            Handle object = thread.handle(ref);
            GuestClass finalizer = kernel.classes().boot(thread, "java/lang/ref/Finalizer");
            thread.call(finalizer.method("register", "(Ljava/lang/Object;)V"), object);
            return object.ref();
        }
    }

    @Override
    public int newArray(GuestThread thread, GuestClass arrayClass, int length) {
        if (length < 0) {
            throw Faults.negativeArraySize(thread, length);
        }
        if (length > MAX_ARRAY_LENGTH) {
            throw thread.raise(OutOfMemoryError.class, "Requested array size exceeds VM limit");
        }
        long address = allocate(thread, ObjectLayout.arraySize(length, arrayClass.shape().elementShift));
        return ObjectLayout.formatArray(address, arrayClass.id(), length);
    }

    @Override
    public int newMultiArray(GuestThread thread, GuestClass arrayClass, int[] lengths) {
        for (int length : lengths) {
            if (length < 0) {
                throw Faults.negativeArraySize(thread, length);
            }
        }
        return newDimension(thread, arrayClass, lengths, 0);
    }

    private int newDimension(GuestThread thread, GuestClass arrayClass, int[] lengths, int dimension) {
        try (var _ = thread.scope()) {
            Handle array = thread.handle(newArray(thread, arrayClass, lengths[dimension]));
            for (int i = 0; dimension + 1 < lengths.length && i < lengths[dimension]; i++) {
                GuestClass inner = Objects.requireNonNull(arrayClass.componentType());
                int element = newDimension(thread, inner, lengths, dimension + 1);
                store(array.ref(), ObjectLayout.ELEMENTS + (long) i * ObjectLayout.REFERENCE_SIZE, element);
            }
            return array.ref();
        }
    }

    @Override
    public Handle newArrayOf(GuestThread thread, Object hostArray) {
        Kind kind = Kind.of(hostArray.getClass().componentType().descriptorString());
        int length = Array.getLength(hostArray);
        Handle array = thread.handle(newArray(thread, kernel.classes().primitiveArray(kind), length));
        array.copyFrom(hostArray, 0, length);
        return array;
    }

    @Override
    public int copyOf(GuestThread thread, Handle original) {
        GuestClass type = original.type();
        Shape shape = type.shape();
        long size = shape.sizeAt(ObjectLayout.address(original.ref()));
        long to = allocate(thread, size);
        int source = original.ref();
        long from = ObjectLayout.address(source);
        if (shape.isReferenceArray) {
            int copy = ObjectLayout.formatArray(to, type.id(), original.length());
            barriers().copy(source, from + ObjectLayout.ELEMENTS, copy, to + ObjectLayout.ELEMENTS, original.length());
            return copy;
        }
        int copy = ObjectLayout.format(to, type.id());
        Memory.copy(from + ObjectLayout.HEADER_SIZE, to + ObjectLayout.HEADER_SIZE, size - ObjectLayout.HEADER_SIZE);
        for (int offset : shape.referenceOffsets) {
            Memory.putInt(to + offset, 0);
            barriers().copy(source, from + offset, copy, to + offset, 1);
        }
        return registerFinalizer(thread, type, copy);
    }

    private long allocate(GuestThread thread, long bytes) {
        long address = thread.allocator.allocate(bytes);
        if (address == 0 && !kernel.throwables().isReportingExhaustion()) {
            address = pauses.collectAndAllocate((KernelThread) thread, bytes);
        }
        if (address == 0) {
            throw kernel.throwables().raiseHeapExhausted(thread);
        }
        return address;
    }

    @Override
    public int identityHash(GuestThread thread, int ref) {
        long slot = ObjectLayout.address(ref) + ObjectLayout.HASH_OFFSET;
        int hash = Memory.getInt(slot);
        if (hash != 0) {
            return hash;
        }
        int fresh = ((KernelThread) thread).nextHash();
        int rival = Memory.compareAndExchangeInt(slot, 0, fresh);
        return rival == 0 ? fresh : rival;
    }

    @Override
    public void collect(GuestThread thread, Cause cause) {
        pauses.collect((KernelThread) thread, cause);
    }

    @Override
    public long maxBytes() {
        return maxBytes;
    }

    @Override
    public List<SpaceUsage> spaces() {
        return collector.spaces();
    }

    @Override
    public PauseTotals pauses(boolean wholeHeap) {
        return pauses.totals(wholeHeap);
    }

    @Override
    public void awaitPendingReferences(GuestThread thread) {
        pending.await((KernelThread) thread);
    }

    @Override
    public boolean hasPendingReferences() {
        return pending.isAny();
    }

    @Override
    public Handle takePendingReferences(GuestThread thread) {
        return thread.handle(pending.take(this));
    }
}
