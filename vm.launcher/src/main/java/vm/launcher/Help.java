package vm.launcher;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import vm.api.plugin.CoreOptions;
import vm.api.plugin.Option;
import vm.api.plugin.OptionType;
import vm.api.plugin.Plugin;
import vm.kernel.PluginKind;
import vm.kernel.Plugins;

/** The texts of {@code --help} and {@code --list-plugins}. */
final class Help {
    static final String USAGE = """
            Usage: tenon [flags] CLASS [arguments]
                   tenon [flags] -jar FILE.jar [arguments]
                   tenon [flags] -m MODULE[/CLASS] [arguments]
                   tenon [flags] FILE.java [arguments]

            Assembling the VM:
              --gc=NAME                  the garbage collector
              --engine=NAME              the interpreter
              --compiler=NAME            the compiler, or none; -Xint means none
              --loader=NAME              the class loading policy
              --natives=NAME             the class library's native methods
              --set KEY=VALUE            an option of the kernel or of a plugin
              --config FILE              the same keys in a properties file; flags win over it
              --plugin-path PATH         plugins from outside: jars, class folders, folders of jars
              --list-plugins             show every plugin and option, and exit

            Memory:
              -Xmx<size>, -Xms<size>     the largest and the first heap size, such as 512m
              -Xss<size>                 the stack of each thread
              --gc-stress=N              collect at every Nth allocation once main has started
              --verify-heap              check the heap around every collection, and every raw access

            Logs:
              -verbose:gc                a line for each pause, in HotSpot's format
              -verbose:class             a line for each class that is loaded or unloaded
              -Xlog:TAGS[:OUTPUT[:DECORATIONS]]
                                         the same by tag: gc, gc+heap, class+load, class+unload;
                                         OUTPUT is stdout, stderr or file=NAME

            As in java:
              -cp PATH, --class-path PATH
              -p PATH, --module-path PATH, --upgrade-module-path PATH
              --add-modules, --limit-modules, --add-reads, --add-exports, --add-opens, --patch-module
              --enable-native-access, --illegal-native-access, --sun-misc-unsafe-memory-access
              -D<name>=<value>, -ea[:SCOPE], -da[:SCOPE], -esa, -dsa
              --source RELEASE, --enable-preview, --show-module-resolution
              @FILE, --disable-@files
              -version, --version, --help

            HotSpot's tuning flags get a warning and are otherwise ignored.
            """;

    private Help() {}

    /** The flags that the usage text mentions. */
    static List<String> flagNames() {
        return Pattern.compile("(?<= )--?[a-zA-Z][\\w@-]*(:[a-z]+)?")
                .matcher(USAGE)
                .results()
                .map(MatchResult::group)
                .toList();
    }

    static String listing(Plugins plugins) {
        StringBuilder text = new StringBuilder();
        for (PluginKind kind : PluginKind.values()) {
            text.append("--").append(kind.key()).append('\n');
            String mark = " (default)";
            for (Plugin plugin : plugins.of(kind)) {
                text.append("  %-24s %s\n".formatted(plugin.name() + mark, plugin.description()));
                plugin.options().forEach(option -> text.append(describe(option)));
                mark = "";
            }
            if (kind.isOptional()) {
                text.append("  %-24s %s\n".formatted(PluginKind.NONE + mark, "Do without one"));
            }
            text.append('\n');
        }
        text.append("Every assembly\n");
        CoreOptions.ALL.forEach(option -> text.append(describe(option)));
        return text.toString();
    }

    private static String describe(Option<?> option) {
        Object value = option.defaultValue();
        if (option.type() instanceof OptionType.Size && value instanceof Long bytes) {
            value = OptionType.Size.format(bytes);
        }
        List<String> notes = new ArrayList<>(List.of(option.type().describe(), "default " + value));
        if (!option.flags().isEmpty()) {
            notes.add("also " + String.join(" ", option.flags()));
        }
        return "    %-22s %s\n%27s(%s)\n".formatted(option.key(), option.help(), "", String.join("; ", notes));
    }
}
