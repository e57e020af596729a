package vm.kernel;

import org.jspecify.annotations.Nullable;
import vm.api.engine.CompilerProvider;
import vm.api.engine.EngineProvider;
import vm.api.gc.CollectorProvider;
import vm.api.loading.ClassLoadingProvider;
import vm.api.natives.NativesProvider;
import vm.api.plugin.Plugin;

/** The five swappable parts of a VM. */
public enum PluginKind {
    GC("gc", CollectorProvider.class),
    ENGINE("engine", EngineProvider.class),
    COMPILER("compiler", CompilerProvider.class),
    LOADER("loader", ClassLoadingProvider.class),
    NATIVES("natives", NativesProvider.class);

    /** The name that leaves out an {@linkplain #isOptional optional} part. */
    public static final String NONE = "none";

    private final String key;
    private final Class<? extends Plugin> service;

    PluginKind(String key, Class<? extends Plugin> service) {
        this.key = key;
        this.service = service;
    }

    /** The setting that picks a plugin of this kind. */
    public String key() {
        return key;
    }

    public Class<? extends Plugin> service() {
        return service;
    }

    /** Whether a VM can do without this part. */
    public boolean isOptional() {
        return this == COMPILER;
    }

    public static @Nullable PluginKind ofKey(String key) {
        for (PluginKind kind : values()) {
            if (kind.key.equals(key)) {
                return kind;
            }
        }
        return null;
    }
}
