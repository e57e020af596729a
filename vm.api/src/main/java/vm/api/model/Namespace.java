package vm.api.model;

import org.jspecify.annotations.Nullable;
import vm.api.runtime.GuestThread;
import vm.api.runtime.Handle;

/** The classes that one loader has defined or has been the initiating loader of. Only the kernel implements this. */
public interface Namespace {
    boolean isBoot();

    /** Its {@code ClassLoader}; a null handle for the boot namespace. */
    Handle loader(GuestThread thread);

    /** The class that it knows by a name with slashes, if any. Loads nothing. */
    @Nullable
    GuestClass find(String name);

    /** How HotSpot's messages name the loader: {@code 'app'}, or {@code 'name' @1b2c3d}. */
    String describe();
}
