package vm.loader;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import vm.api.Vm;
import vm.api.model.GuestClass;
import vm.api.model.Namespace;
import vm.api.runtime.GuestThread;
import vm.api.runtime.Handle;
import vm.api.runtime.HandleScope;
import vm.loader.source.BootSources;
import vm.loader.source.SearchPath;

/**
 * Reads the class path itself, into the boot namespace. The library's loaders still exist: they find resources, and load
 * the modules that are theirs.
 */
final class FlatLoading extends DelegatingLoading {
    private static final String FIND_MODULE =
            "(Ljava/lang/String;)Ljdk/internal/loader/BuiltinClassLoader$LoadedModule;";
    private static final String LOAD_CLASS = "(Ljava/lang/String;)Ljava/lang/Class;";

    private final @Nullable SearchPath classPath;

    FlatLoading(Vm vm) {
        super(vm);
        Map<String, String> properties = vm.environment().properties();
        String path = properties.getOrDefault("java.class.path", "");
        this.classPath =
                path.isEmpty() && properties.containsKey("jdk.module.main") ? null : SearchPath.classPath(path);
    }

    @Override
    public @Nullable GuestClass load(GuestThread thread, Namespace namespace, String name) {
        if (!namespace.isBoot()) {
            return super.load(thread, namespace, name);
        }
        boolean outsideBootModules =
                vm.modules().isReady() && vm.modules().bootModuleOf(BootSources.packageOf(name)) == null;
        GuestClass ofOtherModule = outsideBootModules ? loadFromOtherModule(thread, name) : null;
        return ofOtherModule != null ? ofOtherModule : defineFound(thread, name, sources.find(name, classPath));
    }

    /**
     * Modules such as {@code java.sql} belong to the library's loaders, which the boot namespace cannot normally see.
     * Those loaders are asked only for their modules' packages: for any other they would ask back.
     */
    private @Nullable GuestClass loadFromOtherModule(GuestThread thread, String name) {
        GuestClass loaders = vm.classes().boot(thread, "jdk/internal/loader/ClassLoaders");
        GuestClass builtin = vm.classes().boot(thread, "jdk/internal/loader/BuiltinClassLoader");
        try (HandleScope _ = thread.scope()) {
            Handle loader = thread.callObject(loaders.method("appClassLoader", "()Ljava/lang/ClassLoader;"));
            String javaName = name.replace('/', '.');
            if (thread.callObject(builtin.method("findLoadedModule", FIND_MODULE), loader, javaName)
                    .isNull()) {
                return null;
            }
            Handle mirror = thread.callObject(builtin.method("loadClassOrNull", LOAD_CLASS), loader, javaName);
            return mirror.isNull() ? null : vm.classes().ofMirror(mirror);
        }
    }

    @Override
    public void close() {
        if (classPath != null) {
            classPath.close();
        }
        super.close();
    }
}
