package vm.kernel.threads;

import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;
import vm.api.engine.Frames;
import vm.api.gc.ReferenceUpdater;
import vm.api.memory.AddressSpace;
import vm.api.model.GuestClass;
import vm.api.model.GuestMethod;
import vm.api.runtime.GuestException;
import vm.api.runtime.GuestThread;
import vm.api.runtime.Handle;
import vm.api.runtime.StackCursor;
import vm.kernel.boot.Kernel;

/** A guest thread's stack, state and roots. */
public final class KernelThread extends GuestThread {
    /** Past the stack's end: room for the largest frame, which is published before it is checked. */
    private static final long SLACK = 2 << 20;

    /** What making a throwable may use past the stack's end. */
    static final long THROWING_ROOM = 32 << 10;

    /** What a method marked as needing reserved stack may use past the end, and how far down such a method is sought. */
    private static final long RESERVED_ROOM = 8 << 10;

    private static final int RESERVED_DEPTH = 12;

    /** A host call takes much more host stack than a guest call, so it takes more guest stack too. */
    private static final int GAP_BYTES = 256;

    final long id;
    final LockStack locks = new LockStack();
    final AtomicBoolean permit = new AtomicBoolean();
    volatile boolean running;
    volatile long stackEnd;
    int threadObject;

    // The state of its wait for a monitor, which ParkingLot guards.
    int entering;
    int awaiting;
    volatile boolean queued;
    volatile boolean notified;
    long blockedCount;
    long waitedCount;

    private final Kernel kernel;
    private final Safepoints safepoints;
    private final LayoutTable layouts;
    private final Thread host;
    private final long stackBase;
    private final long stackSize;
    private int scopedValueCache;
    private int hashState;

    KernelThread(Kernel kernel, long id, long stackSize, Thread host) {
        super(kernel, kernel.heap().newAllocator());
        this.kernel = kernel;
        this.safepoints = kernel.safepoints();
        this.layouts = kernel.frameLayouts();
        this.id = id;
        this.host = host;
        this.stackSize = stackSize;
        this.stackBase = AddressSpace.map(stackSize + SLACK);
        this.top = stackBase + Frames.SLOT; // The zero site below marks the bottom.
        this.stackEnd = stackBase + stackSize;
        this.limit = stackEnd;
        this.hashState = (int) (id * 0x9E3779B97F4A7C15L >>> 32) | 1;
    }

    void freeStack() {
        AddressSpace.unmap(stackBase, stackSize + SLACK);
    }

    @Override
    public void checkpoint() {
        safepoint();
        if (top > stackEnd && !mayUseReserve()) {
            boolean whileThrowing = stackEnd != stackBase + stackSize;
            throw whileThrowing ? kernel.throwables().raiseStoredOverflow(this) : raise(StackOverflowError.class, null);
        }
    }

    private boolean mayUseReserve() {
        StackCursor frames = stack();
        for (int i = 0; top < stackEnd + RESERVED_ROOM && i < RESERVED_DEPTH && frames.next(); i++) {
            if (frames.method().is(GuestMethod.Mark.RESERVED_STACK)) {
                return true;
            }
        }
        return false;
    }

    @Override
    public void safepoint() {
        if (safepoints.wantsAttention()) {
            safepoints.yieldTo(this);
        }
    }

    @Override
    public void enterSafe() {
        running = false;
    }

    @Override
    public void leaveSafe() {
        running = true;
        safepoint();
    }

    /** Blocks, safe, until woken or for that long, or for no reason. 0 is no limit. */
    public void block(long nanos) {
        enterSafe();
        try {
            if (!safepoints.isHalted()) {
                kernel.scheduler().block(this, nanos);
            }
        } finally {
            leaveSafe();
        }
    }

    public void wake() {
        kernel.scheduler().wake(this);
    }

    @Override
    public long call(GuestMethod method, @Nullable Object... arguments) {
        try (var _ = scope()) {
            if (method.isStatic()) {
                method.owner().initialize(this);
            }
            return callFromHost(method, arguments);
        }
    }

    /** Calls a method whatever the state of its class. */
    public long callFromHost(GuestMethod method, @Nullable Object... arguments) {
        Object[] values = HostArguments.withStringsCopied(this, arguments);
        long callerTop = top;
        long fp = callerTop + GAP_BYTES;
        Frames.mark(fp, Frames.site(LayoutTable.GAP, GAP_BYTES));
        HostArguments.write(fp, method, values);
        long result;
        try {
            result = method.code.invoke(this, fp);
        } finally {
            top = callerTop;
        }
        if (exception != 0) {
            throw GuestException.PENDING;
        }
        return result;
    }

    @Override
    public long callVirtual(GuestMethod method, @Nullable Object... arguments) {
        if (!(arguments[0] instanceof Handle receiver)) {
            throw new IllegalArgumentException("the receiver of " + method + " must be a handle");
        }
        GuestClass type = receiver.type();
        GuestMethod selected = type.select(method);
        if (selected == null) {
            throw kernel.linker().selectionError(this, type, method);
        }
        return call(selected, arguments);
    }

    @Override
    public Handle construct(GuestMethod constructor, @Nullable Object... arguments) {
        Handle instance = handle(kernel.heap().newInstance(this, constructor.owner()));
        @Nullable Object[] all = new Object[arguments.length + 1];
        all[0] = instance;
        System.arraycopy(arguments, 0, all, 1, arguments.length);
        call(constructor, all);
        return instance;
    }

    @Override
    public GuestException raise(String className, @Nullable String message) {
        long usualEnd = stackEnd;
        if (usualEnd == stackBase + stackSize && top + THROWING_ROOM > usualEnd) {
            moveStackEnd(top + THROWING_ROOM);
        }
        try (var _ = scope()) {
            exception = 0;
            return raise(kernel.throwables().create(this, className, message));
        } catch (GuestException failure) {
            return failure;
        } finally {
            if (stackEnd != usualEnd) {
                moveStackEnd(usualEnd);
            }
        }
    }

    private void moveStackEnd(long end) {
        stackEnd = end;
        limit = end;
        if (safepoints.wantsAttention()) {
            limit = 0;
        }
    }

    @Override
    public StackCursor stack() {
        return new StackWalk(layouts, top);
    }

    public void updateRoots(ReferenceUpdater updater) {
        new StackWalk(layouts, top).updateAllReferences(updater);
        updateHandles(updater);
        locks.update(updater);
        exception = update(exception, updater);
        threadObject = update(threadObject, updater);
        scopedValueCache = update(scopedValueCache, updater);
        entering = update(entering, updater);
        awaiting = update(awaiting, updater);
    }

    private static int update(int ref, ReferenceUpdater updater) {
        return ref == 0 ? 0 : updater.update(ref);
    }

    /** The next of this thread's identity hashes: 31 bits of a xorshift sequence. */
    public int nextHash() {
        hashState ^= hashState << 13;
        hashState ^= hashState >>> 17;
        hashState ^= hashState << 5;
        return Math.max(1, hashState >>> 1);
    }

    /** The name of its {@code Thread}, or else of its host thread. */
    public String name() {
        if (threadObject == 0) {
            return host.getName();
        }
        int name = kernel.heap()
                .load(
                        threadObject,
                        kernel.threads().objects().type.field("name").offset());
        return name == 0 ? host.getName() : kernel.strings().toHost(name);
    }

    @Override
    public int threadObject() {
        return threadObject;
    }

    @Override
    public int scopedValueCache() {
        return scopedValueCache;
    }

    @Override
    public void setScopedValueCache(int ref) {
        scopedValueCache = ref;
    }

    @Override
    public Thread hostThread() {
        return host;
    }
}
