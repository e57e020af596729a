package vm.kernel.classes;

import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;
import vm.api.model.GuestField;
import vm.api.model.GuestModule;
import vm.api.runtime.GuestThread;
import vm.api.runtime.Handle;
import vm.api.runtime.Modules;
import vm.api.runtime.Root;
import vm.kernel.boot.Kernel;

/** The module graph. */
@Singleton
public final class KernelModules implements Modules {
    private static final String JAVA_BASE = "java.base";

    private final Kernel kernel;
    private final KernelClasses classes;
    private final RuntimeModule javaBase;
    private final Map<Integer, RuntimeModule> byId = new ConcurrentHashMap<>();
    private final AtomicInteger lastId = new AtomicInteger();
    private @Nullable GuestField idField;

    @Inject
    KernelModules(Kernel kernel, KernelClasses classes) {
        this.kernel = kernel;
        this.classes = classes;
        this.javaBase = new RuntimeModule(JAVA_BASE, classes.bootNamespace());
    }

    @Override
    public void define(
            GuestThread thread,
            Handle object,
            boolean isOpen,
            @Nullable String version,
            @Nullable String location,
            List<String> packages) {
        String name = kernel.strings().toHost(object.get(object.type().field("name")));
        KernelNamespace namespace = namespaceOf(thread, object);
        boolean isBase = name.equals(JAVA_BASE) && namespace.isBoot();
        for (String packageName : packages) {
            if (namespace.modulesByPackage.get(packageName) instanceof RuntimeModule other) {
                throw thread.raise(
                        IllegalStateException.class,
                        "Package " + packageName.replace('/', '.') + " for module " + name
                                + " is already in another module, " + other.name() + ", defined to the class loader");
            }
        }
        RuntimeModule module = isBase ? javaBase : new RuntimeModule(name, namespace);
        module.isOpen = isOpen;
        module.version = version;
        module.location = location;
        for (String packageName : packages) {
            namespace.modulesByPackage.put(packageName, module);
        }
        bind(module, object);
        if (isBase) {
            kernel.mirrors().fillModules(thread, namespace.domain.classes);
        }
    }

    private KernelNamespace namespaceOf(GuestThread thread, Handle module) {
        return classes.namespaceOf(thread, module.get(module.type().field("loader")));
    }

    private synchronized void bind(RuntimeModule module, Handle object) {
        if (module.object == null) {
            module.id = lastId.incrementAndGet();
            byId.put(module.id, module);
            object.set(idField(object), module.id);
            module.object = module.namespace.domain.retain(object.ref());
        }
    }

    private GuestField idField(Handle module) {
        if (idField == null) {
            idField = module.type().field("vmmodule");
        }
        return idField;
    }

    private RuntimeModule of(GuestThread thread, Handle object) {
        RuntimeModule module = byId.get(object.getInt(idField(object)));
        if (module == null) {
            module = namespaceOf(thread, object).unnamedModule;
            bind(module, object);
        }
        return module;
    }

    @Override
    public void setBootUnnamed(GuestThread thread, Handle module) {
        bind(classes.bootNamespace().unnamedModule, module);
    }

    @Override
    public void addReads(GuestThread thread, Handle module, Handle target) {
        of(thread, module).reads.add(target.isNull() ? RuntimeModule.ALL_UNNAMED : of(thread, target).id);
    }

    @Override
    public void addExports(GuestThread thread, Handle module, String packageName, Handle target) {
        export(of(thread, module), packageName, target.isNull() ? RuntimeModule.EVERYONE : of(thread, target).id);
    }

    @Override
    public void addExportsToAllUnnamed(GuestThread thread, Handle module, String packageName) {
        export(of(thread, module), packageName, RuntimeModule.ALL_UNNAMED);
    }

    private static void export(RuntimeModule module, String packageName, int target) {
        module.exports
                .computeIfAbsent(packageName, _ -> ConcurrentHashMap.newKeySet(2))
                .add(target);
    }

    public boolean canRead(GuestModule from, GuestModule to) {
        return from.name() == null
                || from.equals(to)
                || to.equals(javaBase)
                || ((RuntimeModule) to).isIn(((RuntimeModule) from).reads);
    }

    public boolean exports(GuestModule from, String packageName, GuestModule to) {
        RuntimeModule exporter = (RuntimeModule) from;
        return from.name() == null
                || from.equals(to)
                || exporter.isOpen
                || ((RuntimeModule) to).isIn(exporter.exports.getOrDefault(packageName, Set.of()));
    }

    @Override
    public boolean isReady() {
        return javaBase.object != null;
    }

    @Override
    public @Nullable String bootModuleOf(String packageName) {
        RuntimeModule module = classes.bootNamespace().modulesByPackage.get(packageName);
        return module == null ? null : module.name();
    }

    RuntimeModule moduleOf(RuntimeClass type) {
        KernelNamespace namespace = type.namespace();
        if (type.isPrimitive() || !isReady()) {
            return javaBase;
        }
        return namespace.modulesByPackage.getOrDefault(type.packageName(), namespace.unnamedModule);
    }

    /** The {@code Module} of a class, which is null early in the boot. */
    Handle objectOf(GuestThread thread, RuntimeClass type) {
        RuntimeModule module = (RuntimeModule) type.module();
        if (module.object == null && !module.namespace.isBoot()) {
            GuestField unnamed = Objects.requireNonNull(classes.bootNamespace().find("java/lang/ClassLoader"))
                    .field("unnamedModule");
            bind(module, module.namespace.loader(thread).get(unnamed));
        }
        return module.object instanceof Root root ? thread.handle(root) : thread.nullHandle();
    }

    void forget(KernelNamespace namespace) {
        byId.remove(namespace.unnamedModule.id);
        for (RuntimeModule module : namespace.modulesByPackage.values()) {
            byId.remove(module.id);
        }
    }
}
