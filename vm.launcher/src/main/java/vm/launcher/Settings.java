package vm.launcher;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import vm.api.plugin.ConfigurationException;
import vm.api.plugin.Option;
import vm.api.plugin.OptionType;
import vm.kernel.Plugins;
import vm.launcher.CommandLine.Assignment;
import vm.launcher.CommandLine.Flag;
import vm.launcher.CommandLine.Setting;

/** The plugins and options that a command line chooses: first those of its config files, then those of its flags. */
final class Settings {
    /** How HotSpot's tuning flags start. They are harmless to pass over, unless a plugin gives one a meaning. */
    private static final List<String> HOTSPOT_FLAGS = List.of(
            "-XX:",
            "-server",
            "-client",
            "-noverify",
            "-splash:",
            "-Xbatch",
            "-Xcheck:",
            "-Xcomp",
            "-Xdebug",
            "-Xmixed",
            "-Xmn",
            "-Xnoclassgc",
            "-Xrs",
            "-Xshare:",
            "-XshowSettings",
            "-Xverify",
            "--finalization=");

    private final CommandLine line;
    private final List<ConfigFile> files = new ArrayList<>();

    Settings(CommandLine line) {
        this.line = line;
        for (Path file : line.configFiles) {
            files.add(new ConfigFile(file));
        }
    }

    List<Path> pluginPath() {
        List<Path> path = new ArrayList<>(line.pluginPath);
        for (ConfigFile file : files) {
            path.addAll(file.pluginPath());
        }
        return path;
    }

    /** All settings, the winners last. Adds HotSpot's tuning flags to the command line's ignored ones. */
    List<Assignment> assignments(Plugins plugins) {
        List<Assignment> assignments = new ArrayList<>();
        for (ConfigFile file : files) {
            assignments.addAll(file.assignments(plugins));
        }
        for (Setting setting : line.settings) {
            Assignment assignment = setting instanceof Flag flag ? explain(flag.text(), plugins) : (Assignment) setting;
            if (assignment != null) {
                assignments.add(assignment);
            }
        }
        return assignments;
    }

    /** What a flag sets, or null if it is ignored. */
    private @Nullable Assignment explain(String flag, Plugins plugins) {
        for (Option<?> option : plugins.options()) {
            for (String spelling : option.flags()) {
                String value = valueIn(flag, spelling, option);
                if (value != null) {
                    return new Assignment(option.key(), value);
                }
            }
        }
        for (String prefix : HOTSPOT_FLAGS) {
            if (flag.startsWith(prefix)) {
                line.ignored.add(flag);
                return null;
            }
        }
        throw unknown(flag, plugins);
    }

    private static @Nullable String valueIn(String flag, String spelling, Option<?> option) {
        if (option.type() instanceof OptionType.Toggle) {
            if (flag.equals(spelling)) {
                return "true";
            }
            return flag.equals(spelling.replace("-XX:+", "-XX:-")) ? "false" : null;
        }
        if (spelling.equals(flag + "=")) {
            throw new ConfigurationException(
                    flag + " needs '=' and " + option.type().describe());
        }
        return flag.startsWith(spelling) ? flag.substring(spelling.length()) : null;
    }

    private static ConfigurationException unknown(String flag, Plugins plugins) {
        Set<String> choices = new TreeSet<>(Help.flagNames());
        for (Option<?> option : plugins.options()) {
            option.flags().forEach(spelling -> choices.add(spelling.replace("=", "")));
        }
        return new ConfigurationException("Unknown flag '" + flag + "'; the choices are " + String.join(" ", choices));
    }
}
