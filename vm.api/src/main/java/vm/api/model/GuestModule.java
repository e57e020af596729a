package vm.api.model;

import org.jspecify.annotations.Nullable;

/** A run-time module. Only the kernel implements this. */
public interface GuestModule {
    /** Null for an unnamed module. */
    @Nullable
    String name();

    @Nullable
    String version();

    @Nullable
    String location();
}
