package vm.kernel;

import java.io.IOException;
import java.lang.module.Configuration;
import java.lang.module.FindException;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReference;
import java.lang.module.ResolutionException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.jar.JarFile;
import java.util.zip.ZipFile;
import vm.api.plugin.ConfigurationException;

/** Opens plugins from outside the tree: as a module layer if any is a module and the kernel is one, else as a class path. */
final class PluginPath {
    private static final String MODULE_INFO = "module-info.class";

    private PluginPath() {}

    /** A loader that sees the plugins in {@code entries} and all that the kernel sees. */
    static ClassLoader open(List<Path> entries) {
        List<Path> roots = new ArrayList<>();
        List<URL> urls = new ArrayList<>();
        boolean modular = false;
        for (Path entry : entries) {
            try {
                for (Path root : rootsOf(entry)) {
                    roots.add(root);
                    urls.add(root.toUri().toURL());
                    modular |= isModule(root);
                }
            } catch (IOException e) {
                String reason = Files.exists(entry) ? e.getMessage() : "no such file or folder";
                throw new ConfigurationException("Cannot read the plugin path entry " + entry + ": " + reason);
            }
        }
        ModuleLayer kernelLayer = PluginPath.class.getModule().getLayer();
        ClassLoader parent = PluginPath.class.getClassLoader();
        return modular && kernelLayer != null
                ? openLayer(roots, kernelLayer, parent)
                : new URLClassLoader("plugins", urls.toArray(new URL[0]), parent);
    }

    /** The jars in a folder of jars; otherwise the entry itself. */
    private static Set<Path> rootsOf(Path entry) throws IOException {
        Set<Path> jars = new TreeSet<>();
        if (Files.isDirectory(entry)) {
            try (DirectoryStream<Path> listing = Files.newDirectoryStream(entry, "*.jar")) {
                listing.forEach(jars::add);
            }
        }
        return jars.isEmpty() ? Set.of(entry) : jars;
    }

    private static boolean isModule(Path root) throws IOException {
        if (Files.isDirectory(root)) {
            return Files.exists(root.resolve(MODULE_INFO));
        }
        try (JarFile jar = new JarFile(root.toFile(), false, ZipFile.OPEN_READ, Runtime.version())) {
            return jar.getEntry(MODULE_INFO) != null;
        }
    }

    private static ClassLoader openLayer(List<Path> roots, ModuleLayer kernelLayer, ClassLoader parent) {
        try {
            // The finder comes after the kernel's layer, so a copy of vm.api beside the plugin is passed over.
            ModuleFinder finder = ModuleFinder.of(roots.toArray(new Path[0]));
            List<String> names = new ArrayList<>();
            for (ModuleReference module : finder.findAll()) {
                if (kernelLayer.findModule(module.descriptor().name()).isEmpty()) {
                    names.add(module.descriptor().name());
                }
            }
            if (names.isEmpty()) {
                return parent;
            }
            Configuration graph = kernelLayer.configuration().resolve(ModuleFinder.of(), finder, names);
            return kernelLayer.defineModulesWithOneLoader(graph, parent).findLoader(names.getFirst());
        } catch (FindException | ResolutionException | LayerInstantiationException e) {
            throw new ConfigurationException("Cannot load the plugin path: " + e.getMessage());
        }
    }
}
