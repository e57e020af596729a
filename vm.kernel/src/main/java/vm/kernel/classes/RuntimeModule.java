package vm.kernel.classes;

import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import vm.api.model.GuestModule;
import vm.api.runtime.Root;

/** A module. It names other modules by id, so that it keeps no unloaded one in memory. */
final class RuntimeModule implements GuestModule {
    static final int EVERYONE = -1;
    static final int ALL_UNNAMED = -2;

    final KernelNamespace namespace;
    final Set<Integer> reads = ConcurrentHashMap.newKeySet();
    final Map<String, Set<Integer>> exports = new ConcurrentHashMap<>();
    int id;
    boolean isOpen;

    @Nullable
    String version;

    @Nullable
    String location;

    volatile @Nullable Root object;
    private final @Nullable String name;

    RuntimeModule(@Nullable String name, KernelNamespace namespace) {
        this.name = name;
        this.namespace = namespace;
    }

    boolean isIn(Set<Integer> ids) {
        return ids.contains(EVERYONE) || ids.contains(id) || (name == null && ids.contains(ALL_UNNAMED));
    }

    @Override
    public @Nullable String name() {
        return name;
    }

    @Override
    public @Nullable String version() {
        return version;
    }

    @Override
    public @Nullable String location() {
        return location;
    }
}
