package vm.launcher;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import org.jspecify.annotations.Nullable;
import vm.api.plugin.ConfigurationException;
import vm.kernel.Plugins;
import vm.launcher.CommandLine.Assignment;

/** A {@code --config} file: the keys of {@code --set} in the properties format, and {@value #PLUGIN_PATH}. */
final class ConfigFile {
    private static final String PLUGIN_PATH = "plugin.path";

    private final Path file;
    private final List<Assignment> assignments = new ArrayList<>();
    private final List<Path> pluginPath = new ArrayList<>();

    ConfigFile(Path file) {
        this.file = file;
        // Properties forgets the order, and with it which of two spellings of a key came last.
        Properties reader = new Properties() {
            @Override
            public synchronized @Nullable Object put(Object key, Object value) {
                add((String) key, (String) value);
                return null;
            }
        };
        try {
            reader.load(new StringReader(TextFile.read(file, "config file")));
        } catch (IOException | IllegalArgumentException e) {
            throw mistake(e);
        }
    }

    /** Relative entries count from the file's own folder. */
    List<Path> pluginPath() {
        return pluginPath;
    }

    /** Its settings in order, checked here so that a mistake names the file. */
    List<Assignment> assignments(Plugins plugins) {
        try {
            for (Assignment assignment : assignments) {
                plugins.check(assignment.key(), assignment.value());
            }
            return assignments;
        } catch (ConfigurationException e) {
            throw mistake(e);
        }
    }

    private void add(String key, String value) {
        if (!key.equalsIgnoreCase(PLUGIN_PATH)) {
            assignments.add(new Assignment(key, value));
            return;
        }
        for (Path entry : PathList.paths(value.strip())) {
            pluginPath.add(file.resolveSibling(entry));
        }
    }

    private ConfigurationException mistake(Exception cause) {
        return new ConfigurationException(file + ": " + cause.getMessage());
    }
}
