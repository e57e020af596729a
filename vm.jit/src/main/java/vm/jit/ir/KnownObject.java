package vm.jit.ir;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import vm.api.model.GuestClass;
import vm.api.runtime.Handle;
import vm.api.runtime.Root;

/** A guest object that is a constant. A handle tracks it until the code is known to need it, and a root from then on. */
public final class KnownObject {
    private final Handle handle;
    private @Nullable Root root;

    /** How many more dimensions of it are arrays whose elements never change once they are set. */
    public int stableDimensions;

    public KnownObject(Handle handle, @Nullable Root root) {
        this.handle = handle;
        this.root = root;
    }

    /** Good until the compiler's next safepoint. */
    public int ref() {
        return handle.ref();
    }

    public void retainIn(GuestClass owner) {
        if (root == null) {
            root = owner.retain(ref());
        }
    }

    public Root root() {
        return Objects.requireNonNull(root);
    }
}
