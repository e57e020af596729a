package vm.testkit.gc;

import org.jspecify.annotations.Nullable;
import vm.api.gc.ReferenceUpdater;
import vm.api.memory.ObjectLayout;

/** A root of a {@link SimulatedHeap}: a reference that the collector keeps right, beside what it should lead to. */
public final class Held {
    int ref;

    @Nullable
    ModelObject object;

    Held(int ref, @Nullable ModelObject object) {
        this.ref = ref;
        this.object = object;
    }

    public boolean isNull() {
        return ref == ObjectLayout.NULL;
    }

    /** Makes this root null. Call it only from the thread that uses the root, and not beside other mutators. */
    public void drop() {
        ref = ObjectLayout.NULL;
        object = null;
    }

    ModelObject model() {
        if (object == null) {
            throw new IllegalStateException("the root is null");
        }
        return object;
    }

    void update(ReferenceUpdater updater) {
        if (!isNull()) {
            ref = updater.update(ref);
        }
    }
}
