package vm.kernel;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import vm.api.plugin.ConfigurationException;
import vm.api.plugin.CoreOptions;
import vm.api.plugin.Option;
import vm.api.plugin.Plugin;

/** The plugins that a VM can be assembled from, and the settings that they accept. Immutable, so VMs may share it. */
public final class Plugins {
    private final Map<PluginKind, List<Plugin>> byKind = new EnumMap<>(PluginKind.class);
    private final Map<String, Option<?>> options = new TreeMap<>();
    private final List<Plugin> all;

    private Plugins(List<Plugin> all) {
        this.all = List.copyOf(all);
        declare(CoreOptions.ALL, "the kernel");
        for (PluginKind kind : PluginKind.values()) {
            byKind.put(kind, ranked(kind, all));
        }
        for (Plugin plugin : all) {
            declare(plugin.options(), plugin.getClass().getName());
        }
    }

    /** Exactly these plugins. Of two with the same kind and name, the first counts. */
    public static Plugins of(Plugin... plugins) {
        return new Plugins(List.of(plugins));
    }

    /** The plugins on the host's module path and class path. */
    public static Plugins discover() {
        return discover(List.of());
    }

    /**
     * The same, and those in the given jars, class folders and folders of jars. A plugin from there replaces a bundled
     * one of the same kind and name.
     */
    public static Plugins discover(List<Path> pluginPath) {
        try {
            ClassLoader home = Plugins.class.getClassLoader();
            ClassLoader loader = pluginPath.isEmpty() ? home : PluginPath.open(pluginPath);
            List<Plugin> outside = new ArrayList<>();
            List<Plugin> bundled = new ArrayList<>();
            for (PluginKind kind : PluginKind.values()) {
                for (Plugin plugin : ServiceLoader.load(kind.service(), loader)) {
                    (plugin.getClass().getClassLoader() == home ? bundled : outside).add(plugin);
                }
            }
            if (outside.isEmpty() && !pluginPath.isEmpty()) {
                throw new ConfigurationException("No plugin in " + pluginPath
                        + ": list its provider in module-info.java or under META-INF/services");
            }
            outside.addAll(bundled);
            return new Plugins(outside);
        } catch (ServiceConfigurationError | LinkageError e) {
            String cause = e.getCause() == null ? "" : " (" + e.getCause() + ")";
            throw new ConfigurationException("Cannot load a plugin: " + e + cause);
        }
    }

    /** The plugins of one kind, the default first. */
    public List<Plugin> of(PluginKind kind) {
        return byKind.getOrDefault(kind, List.of());
    }

    /** The kernel's options and those of every plugin, chosen or not, in the order of their keys. */
    public Collection<Option<?>> options() {
        return Collections.unmodifiableCollection(options.values());
    }

    /** Throws {@link ConfigurationException} unless the key, in any letter case, is known and the value suits it. */
    public void check(String key, String value) {
        String plainKey = normalize(key);
        PluginKind kind = PluginKind.ofKey(plainKey);
        Option<?> option = options.get(plainKey);
        if (kind != null) {
            choose(kind, value);
        } else if (option != null) {
            option.parse(value);
        } else {
            List<String> keys = new ArrayList<>();
            for (PluginKind each : PluginKind.values()) {
                keys.add(each.key());
            }
            keys.addAll(options.keySet());
            throw unknown("option", key, keys);
        }
    }

    /** These plugins and one more, which replaces any of its kind and name. */
    Plugins with(Plugin plugin) {
        List<Plugin> more = new ArrayList<>(all);
        more.addFirst(plugin);
        return new Plugins(more);
    }

    /** The plugin of that name, or the default one for a null name. Returns null only for an optional kind. */
    @Nullable
    Plugin choose(PluginKind kind, @Nullable String name) {
        List<String> names = new ArrayList<>();
        for (Plugin plugin : of(kind)) {
            if (name == null || plugin.name().equalsIgnoreCase(name.strip())) {
                return plugin;
            }
            names.add(plugin.name());
        }
        if (kind.isOptional()) {
            if (name == null || normalize(name).equals(PluginKind.NONE)) {
                return null;
            }
            names.add(PluginKind.NONE);
        }
        if (name == null || names.isEmpty()) {
            throw new ConfigurationException("No " + kind.key() + " plugin is present: put a jar that provides "
                    + kind.service().getName() + " on the module path, class path or plugin path");
        }
        throw unknown(kind.key(), name, names);
    }

    static String normalize(String word) {
        return word.strip().toLowerCase(Locale.ROOT);
    }

    private static ConfigurationException unknown(String what, String given, List<String> choices) {
        return new ConfigurationException(
                "Unknown " + what + " '" + given + "'; the choices are " + String.join(", ", choices));
    }

    private static List<Plugin> ranked(PluginKind kind, List<Plugin> all) {
        Map<String, Plugin> byName = new TreeMap<>();
        for (Plugin plugin : all) {
            if (kind.service().isInstance(plugin)) {
                byName.putIfAbsent(normalize(plugin.name()), plugin);
            }
        }
        List<Plugin> ranked = new ArrayList<>(byName.values());
        ranked.sort((a, b) -> Integer.compare(b.priority(), a.priority()));
        return List.copyOf(ranked);
    }

    private void declare(List<Option<?>> declared, String owner) {
        for (Option<?> option : declared) {
            Option<?> earlier = options.putIfAbsent(option.key(), option);
            // Identity first, since a record's equals is slow to link.
            if (earlier != null && earlier != option && !earlier.type().equals(option.type())) {
                throw new ConfigurationException(owner + " declares the option " + option.key() + " as "
                        + option.type().describe() + ", but elsewhere it is "
                        + earlier.type().describe());
            }
        }
    }
}
