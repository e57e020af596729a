package vm.launcher;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import vm.kernel.Tenon;
import vm.kernel.boot.Launch;

/** What a command line asks for. {@link CommandLineParser} fills it in, before any plugin is known. */
final class CommandLine {
    /** What the command is to do. */
    enum Request {
        LAUNCH,
        HELP,
        LIST_PLUGINS
    }

    /** A choice of plugin or option. */
    sealed interface Setting {}

    /** A key and its value. */
    record Assignment(String key, String value) implements Setting {}

    /** A flag that only a plugin can explain, or that is a mistake. */
    record Flag(String text) implements Setting {}

    Request request = Request.LAUNCH;

    /** Null if no program is named. */
    @Nullable
    Launch launch;

    boolean previewEnabled;

    /** In the order typed, since the last one wins. */
    final List<Setting> settings = new ArrayList<>();

    final List<Path> configFiles = new ArrayList<>();
    final List<Path> pluginPath = new ArrayList<>();
    final Map<String, String> properties = new LinkedHashMap<>();
    final List<String> vmArguments = new ArrayList<>();
    final List<String> assertions = new ArrayList<>();

    /** Each is a whole {@code -Xlog} flag. */
    final List<String> logs = new ArrayList<>();

    /** Flags that mean something to HotSpot and nothing to Tenon. */
    final List<String> ignored = new ArrayList<>();

    void describeGuestTo(Tenon.Builder builder) {
        for (Map.Entry<String, String> property : properties.entrySet()) {
            builder.property(property.getKey(), property.getValue());
        }
        for (String flag : assertions) {
            builder.assertions(flag);
        }
        if (previewEnabled) {
            builder.enablePreview();
        }
        builder.vmArguments(vmArguments);
    }
}
