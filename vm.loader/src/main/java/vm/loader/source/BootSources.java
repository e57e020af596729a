package vm.loader.source;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import vm.api.GuestEnvironment;
import vm.api.runtime.Modules;

/**
 * Where the boot namespace gets its classes: for a package of one of its modules, that module's patches and then the
 * JDK's image; for any other package, the paths that come after these.
 */
public final class BootSources implements AutoCloseable {
    private static final String PATCH_PROPERTY = "jdk.module.patch.";
    private static final String APPEND_PROPERTY = "jdk.boot.class.path.append";

    private final Modules modules;
    private final JdkImage image;
    private final Map<String, SearchPath> patches = new HashMap<>();
    private final SearchPath appended;
    private final Map<String, String> packageLocations = new ConcurrentHashMap<>();

    public BootSources(GuestEnvironment environment, Modules modules) {
        Map<String, String> properties = environment.properties();
        this.modules = modules;
        this.image = new JdkImage(environment.javaHome());
        this.appended = SearchPath.plain(properties.getOrDefault(APPEND_PROPERTY, ""));
        for (Map.Entry<String, String> property : properties.entrySet()) {
            String patch = property.getValue();
            if (property.getKey().startsWith(PATCH_PROPERTY) && patch.contains("=")) {
                int equals = patch.indexOf('=');
                patches.put(patch.substring(0, equals), SearchPath.plain(patch.substring(equals + 1)));
            }
        }
    }

    public static String packageOf(String className) {
        return className.substring(0, Math.max(0, className.lastIndexOf('/')));
    }

    /** Finds a class, searching {@code last}, if there is one, after {@code -Xbootclasspath/a}. */
    public @Nullable FoundClass find(String className, @Nullable SearchPath last) {
        String packageName = packageOf(className);
        String module = modules.isReady() ? modules.bootModuleOf(packageName) : "java.base";
        FoundClass found = module != null ? findInModule(module, className) : appended.find(className);
        if (found == null && module == null && last != null) {
            found = last.find(className);
        }
        if (found != null && !packageName.isEmpty() && !packageLocations.containsKey(packageName)) {
            packageLocations.putIfAbsent(packageName, module != null ? JdkImage.locationOf(module) : found.location());
        }
        return found;
    }

    private @Nullable FoundClass findInModule(String module, String className) {
        SearchPath patch = patches.get(module);
        FoundClass patched = patch == null ? null : patch.find(className);
        return patched != null ? patched : image.find(module, className);
    }

    public @Nullable String packageLocation(String packageName) {
        return packageLocations.get(packageName);
    }

    public List<String> packages() {
        return List.copyOf(packageLocations.keySet());
    }

    @Override
    public void close() {
        for (SearchPath patch : patches.values()) {
            patch.close();
        }
        appended.close();
        image.close();
    }
}
