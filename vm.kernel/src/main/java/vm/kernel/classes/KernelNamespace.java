package vm.kernel.classes;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import vm.api.model.GuestClass;
import vm.api.model.Namespace;
import vm.api.runtime.GuestThread;
import vm.api.runtime.Handle;
import vm.api.runtime.Root;

/** One loader's dictionary of classes, and its modules. */
public final class KernelNamespace implements Namespace {
    final int id;
    final Domain domain;
    final Map<String, RuntimeClass> classes = new ConcurrentHashMap<>();
    final Map<String, RuntimeModule> modulesByPackage = new ConcurrentHashMap<>();
    final RuntimeModule unnamedModule = new RuntimeModule(null, this);

    /** Whether this is the boot or the platform loader's, which may define the JDK's classes. */
    final boolean isPrivileged;

    private final @Nullable Root loader;
    private final String description;

    KernelNamespace(int id, Domain domain, @Nullable Root loader, String description, boolean isPrivileged) {
        this.isPrivileged = isPrivileged;
        this.id = id;
        this.domain = domain;
        this.loader = loader;
        this.description = description;
    }

    int loaderRef() {
        return loader == null ? 0 : loader.ref;
    }

    @Override
    public boolean isBoot() {
        return loader == null;
    }

    @Override
    public Handle loader(GuestThread thread) {
        return thread.handle(loaderRef());
    }

    @Override
    public @Nullable GuestClass find(String name) {
        return classes.get(name);
    }

    @Override
    public String describe() {
        return description;
    }
}
