package vm.kernel.link;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import vm.api.engine.Code;
import vm.api.engine.FrameLayout;
import vm.api.engine.Frames;
import vm.api.gc.ReferenceUpdater;
import vm.api.model.GuestMethod;
import vm.api.model.Kind;
import vm.api.natives.NativeMethod;
import vm.api.runtime.GuestException;
import vm.api.runtime.GuestThread;
import vm.api.runtime.Monitors;
import vm.kernel.boot.Kernel;

/** Runs a native method in a frame that holds its arguments. */
final class NativeStub extends Code implements FrameLayout {
    private static final int MIN_FRAME_BYTES = 128;

    private final Kernel kernel;
    private final GuestMethod method;
    private final boolean locks;
    private final int frameBytes;
    private final int[] referenceSlots;
    private final long site;
    private volatile @Nullable NativeMethod implementation;

    NativeStub(Kernel kernel, GuestMethod method) {
        this.kernel = kernel;
        this.method = method;
        this.locks = method.isSynchronized();
        this.frameBytes = Math.max(MIN_FRAME_BYTES, (method.argumentSlots() + 1) * Frames.SLOT);
        this.referenceSlots = referenceSlots(method.argumentKinds());
        this.site = Frames.site(kernel.frameLayouts().register(method.owner(), this), 0);
    }

    private static int[] referenceSlots(List<Kind> kinds) {
        int[] slots = new int[kinds.size()];
        int count = 0;
        int slot = 0;
        for (Kind kind : kinds) {
            if (kind == Kind.REFERENCE) {
                slots[count++] = slot;
            }
            slot += kind.slots();
        }
        return Arrays.copyOf(slots, count);
    }

    @Override
    public long invoke(GuestThread thread, long fp) {
        long end = fp + frameBytes;
        thread.publish(end, site);
        try (var _ = thread.scope()) {
            if (end > thread.limit) {
                thread.checkpoint();
            }
            NativeMethod body = implementation;
            if (body == null) {
                body = bind(thread);
            }
            return locks ? callLocked(thread, fp, body) : body.call(thread, fp);
        } catch (GuestException _) {
            return 0; // The exception stays pending for the caller.
        }
    }

    private NativeMethod bind(GuestThread thread) {
        NativeMethod bound = kernel.natives().bind(thread, method);
        if (bound == null) {
            throw thread.raise(UnsatisfiedLinkError.class, Messages.quoted(method));
        }
        implementation = bound;
        return bound;
    }

    private long callLocked(GuestThread thread, long fp, NativeMethod body) {
        Monitors monitors = kernel.monitors();
        int lock = method.isStatic() ? method.owner().mirror().ref : Frames.getInt(fp, 0);
        if (!monitors.tryEnter(thread, lock, true)) {
            monitors.enter(thread, lock, true);
        }
        try {
            return body.call(thread, fp);
        } finally {
            monitors.exitMethod(thread);
        }
    }

    @Override
    public int size(int position) {
        return frameBytes;
    }

    @Override
    public void updateReferences(long fp, int position, ReferenceUpdater updater) {
        for (int slot : referenceSlots) {
            Frames.updateReference(fp + (long) slot * Frames.SLOT, updater);
        }
    }

    @Override
    public GuestMethod method(int position, int level) {
        return method;
    }

    @Override
    public int bci(int position, int level) {
        return NATIVE_BCI;
    }
}
