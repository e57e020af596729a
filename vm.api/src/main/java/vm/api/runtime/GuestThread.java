package vm.api.runtime;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import vm.api.Vm;
import vm.api.engine.Frames;
import vm.api.gc.Allocator;
import vm.api.gc.ReferenceUpdater;
import vm.api.model.GuestMethod;

/**
 * A host thread that may touch the guest's heap. Only the kernel extends this, and unless a method says otherwise only
 * the thread itself calls it.
 *
 * <p>A thread is either <em>running</em>, when objects stay put and a collection waits for it, or <em>safe</em>, when it
 * must not touch the heap. Any method that is passed a thread may make it safe for a while: that is a <em>safepoint</em>,
 * and across it a bare {@code int} reference goes stale. Only a {@link Handle}, a {@link Root} or a slot of a published
 * frame stays good. An engine {@linkplain #publish publishes} its frame before it calls any such method.
 */
public abstract class GuestThread {
    /**
     * Code whose frame ends above this address calls {@link #checkpoint}. It checks on entry and on backward branches. The
     * kernel lowers it to 0 to ask for a safepoint, so one comparison covers that and stack overflow.
     */
    public volatile long limit;

    /** The pending exception, or 0. It is a root. */
    public int exception;

    /** The end of the top published frame. */
    public long top;

    public final Allocator allocator;

    final Heap heap;
    private final Vm vm;
    private Handle[] handles = new Handle[0];
    private int handleCount;

    protected GuestThread(Vm vm, Allocator allocator) {
        this.vm = vm;
        this.heap = vm.heap();
        this.allocator = allocator;
    }

    public final Vm vm() {
        return vm;
    }

    /** Makes the frame that ends at {@code end} the top one. It stays so across calls of the VM, but not of {@code Code}. */
    public final void publish(long end, long site) {
        Frames.mark(end, site);
        top = end;
    }

    /** The slow path of a check of {@link #limit}: waits out a safepoint, and throws if {@link #top} is past the stack's end. */
    public abstract void checkpoint();

    /** Like {@link #checkpoint}, but never throws a guest exception: for backward branches and long loops in host code. */
    public abstract void safepoint();

    /** Becomes safe, before something that blocks or takes long. Pair it with {@link #leaveSafe} in a {@code finally}. */
    public abstract void enterSafe();

    public abstract void leaveSafe();

    /** Wraps a reference, or null, until the innermost open scope closes. */
    public final Handle handle(int ref) {
        if (handleCount == handles.length) {
            growHandles();
        }
        Handle handle = handles[handleCount++];
        handle.ref = ref;
        return handle;
    }

    public final Handle handle(Root root) {
        return handle(root.ref);
    }

    public final Handle nullHandle() {
        return handle(0);
    }

    /** Opens a scope for handles. Each native method has one already; a loop that makes many handles opens its own. */
    public final HandleScope scope() {
        return new HandleScope(this, handleCount);
    }

    final void releaseHandles(int count) {
        handleCount = count;
    }

    protected final void updateHandles(ReferenceUpdater updater) {
        for (int i = 0; i < handleCount; i++) {
            if (handles[i].ref != 0) {
                handles[i].ref = updater.update(handles[i].ref);
            }
        }
    }

    private void growHandles() {
        handles = Arrays.copyOf(handles, 2 * handleCount + 16);
        for (int i = handleCount; i < handles.length; i++) {
            handles[i] = new Handle(this);
        }
    }

    /**
     * Calls exactly this method, initialising a static one's class, and returns its result's slot bits. An argument is a
     * {@link Handle}, {@link Root}, {@code String} (which is copied), {@code GuestClass} (its mirror), null or boxed
     * primitive; a {@code Long} may also stand for the slot bits of any primitive.
     *
     * @throws GuestException if the method throws
     */
    public abstract long call(GuestMethod method, @Nullable Object... arguments);

    /** Like {@link #call}, but the first argument, a handle, selects the method. */
    public abstract long callVirtual(GuestMethod method, @Nullable Object... arguments);

    /** {@link #call} for a method that returns a reference. */
    public final Handle callObject(GuestMethod method, @Nullable Object... arguments) {
        return handle((int) call(method, arguments));
    }

    /** Makes an instance and runs a constructor on it with these further arguments. */
    public abstract Handle construct(GuestMethod constructor, @Nullable Object... arguments);

    /** Makes a new guest throwable pending, of the boot class that has this host class's name. Throw the result. */
    public final GuestException raise(Class<? extends Throwable> type, @Nullable String message) {
        return raise(type.getName().replace('.', '/'), message);
    }

    /** The same by a boot class's name, with slashes. If making it fails, that failure is pending instead. */
    public abstract GuestException raise(String className, @Nullable String message);

    /** Makes an existing throwable pending. Throw the result. */
    public final GuestException raise(Handle throwable) {
        exception = throwable.ref;
        return GuestException.PENDING;
    }

    /** Clears the pending exception and returns it. */
    public final Handle takeException() {
        Handle taken = handle(exception);
        exception = 0;
        return taken;
    }

    /** A cursor over its published frames. Another thread may ask, and use the cursor, while the world is stopped. */
    public abstract StackCursor stack();

    /** Its {@code java.lang.Thread}, or 0. Any running thread may ask. */
    public abstract int threadObject();

    /** A root for the library's scoped-value cache. */
    public abstract int scopedValueCache();

    public abstract void setScopedValueCache(int ref);

    /** Any thread may ask. */
    public abstract Thread hostThread();
}
