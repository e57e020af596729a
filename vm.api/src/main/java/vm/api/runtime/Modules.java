package vm.api.runtime;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The VM's copy of the module graph, which access checks use and from which each class learns its module. Handles are
 * {@code java.lang.Module} objects, and package names use slashes.
 */
public interface Modules {
    void define(
            GuestThread thread,
            Handle module,
            boolean isOpen,
            @Nullable String version,
            @Nullable String location,
            List<String> packages);

    void setBootUnnamed(GuestThread thread, Handle module);

    /** A null {@code target} stands for all unnamed modules. */
    void addReads(GuestThread thread, Handle module, Handle target);

    /** A null {@code target} stands for all modules. */
    void addExports(GuestThread thread, Handle module, String packageName, Handle target);

    void addExportsToAllUnnamed(GuestThread thread, Handle module, String packageName);

    /** Whether {@code java.base} has been defined. */
    boolean isReady();

    /** The name of the boot loader's module that holds a package, if there is one. */
    @Nullable
    String bootModuleOf(String packageName);
}
