package vm.launcher;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import vm.api.plugin.ConfigurationException;
import vm.api.plugin.Option;
import vm.kernel.PluginKind;
import vm.kernel.boot.Launch;
import vm.kernel.boot.Launch.Mode;
import vm.launcher.CommandLine.Assignment;
import vm.launcher.CommandLine.Flag;
import vm.launcher.CommandLine.Request;

/** Reads {@code java}'s flags and Tenon's own. Flags that plugins declare are left to {@link Settings}. */
final class CommandLineParser {
    private static final String CLASS_PATH = "java.class.path";
    private static final String DIRECT_MEMORY_FLAG = "-XX:MaxDirectMemorySize=";
    private static final String BOOT_APPEND_FLAG = "-Xbootclasspath/a:";
    private static final String GC_LOG_FILE_FLAG = "-Xloggc:";

    private static final Map<String, String> SYNONYMS = Map.ofEntries(
            Map.entry("-cp", "--class-path"),
            Map.entry("-classpath", "--class-path"),
            Map.entry("-p", "--module-path"),
            Map.entry("-m", "--module"),
            Map.entry("-d", "--describe-module"),
            Map.entry("-?", "--help"),
            Map.entry("-h", "--help"),
            Map.entry("-help", "--help"),
            Map.entry("-X", "--help"),
            Map.entry("--help-extra", "--help"),
            Map.entry("-enableassertions", "-ea"),
            Map.entry("-disableassertions", "-da"),
            Map.entry("-enablesystemassertions", "-esa"),
            Map.entry("-disablesystemassertions", "-dsa"));

    /** Flags that only set a property, which the class library reads. A name that ends in a dot gets a number. */
    private static final Map<String, String> PROPERTY_FLAGS = Map.ofEntries(
            Map.entry("--module-path", "jdk.module.path"),
            Map.entry("--upgrade-module-path", "jdk.module.upgrade.path"),
            Map.entry("--limit-modules", "jdk.module.limitmods"),
            Map.entry("--add-modules", "jdk.module.addmods."),
            Map.entry("--add-reads", "jdk.module.addreads."),
            Map.entry("--add-exports", "jdk.module.addexports."),
            Map.entry("--add-opens", "jdk.module.addopens."),
            Map.entry("--patch-module", "jdk.module.patch."),
            Map.entry("--enable-native-access", "jdk.module.enable.native.access."),
            Map.entry("--illegal-native-access", "jdk.module.illegal.native.access"),
            Map.entry("--sun-misc-unsafe-memory-access", "sun.misc.unsafe.memory.access"),
            Map.entry("--source", "jdk.internal.javac.source"));

    private final Arguments arguments;
    private final CommandLine line = new CommandLine();
    private Mode mode = Mode.CLASS;
    private @Nullable String what;
    private @Nullable Launch report;

    private CommandLineParser(Arguments arguments) {
        this.arguments = arguments;
    }

    /** Parses all the words; {@code defaultClassPath} is the value of {@code CLASSPATH}, if that is set. */
    static CommandLine parse(Arguments arguments, @Nullable String defaultClassPath) {
        CommandLineParser parser = new CommandLineParser(arguments);
        parser.line.properties.put(CLASS_PATH, defaultClassPath == null ? "" : PathList.expand(defaultClassPath));
        parser.readFlags();
        parser.describeLaunch();
        return parser.line;
    }

    private void readFlags() {
        for (String word; what == null && (word = arguments.next()) != null; ) {
            if (!word.startsWith("-")) {
                what = word;
            } else if (!readLauncherFlag(word)) {
                line.vmArguments.add(readVmFlag(word));
            }
        }
    }

    /** Reads a flag that the guest does not see among its VM's, or returns false. */
    private boolean readLauncherFlag(String word) {
        switch (nameOf(word)) {
            case "--class-path" -> line.properties.put(CLASS_PATH, PathList.expand(valueOf(word)));
            case "-jar" -> mode = Mode.JAR;
            case "--module" -> {
                mode = Mode.MODULE;
                what = valueOf(word);
            }
            case "--help" -> line.request = Request.HELP;
            case "--list-plugins" -> line.request = Request.LIST_PLUGINS;
            case "-version" -> report = new Launch(Mode.VERSION, "", List.of());
            case "--version" -> report = new Launch(Mode.VERSION_TO_STDOUT, "", List.of());
            case "--disable-@files" -> arguments.stopReadingFiles();
            default -> {
                return false;
            }
        }
        return true;
    }

    /** Reads any other flag, and returns it as the single word that the guest sees. */
    private String readVmFlag(String word) {
        String name = nameOf(word);
        String property = PROPERTY_FLAGS.get(name);
        PluginKind kind = name.startsWith("--") ? PluginKind.ofKey(name.substring(2)) : null;
        if (property == null
                && kind == null
                && !List.of("--set", "--config", "--plugin-path").contains(name)) {
            readSingleWord(word);
            return word;
        }
        String value = valueOf(word);
        if (property != null) {
            setProperty(property, value);
        } else if (kind != null) {
            line.settings.add(new Assignment(kind.key(), value));
        } else if (name.equals("--set")) {
            line.settings.add(assignment(value));
        } else if (name.equals("--config")) {
            line.configFiles.add(Path.of(value));
        } else {
            line.pluginPath.addAll(PathList.paths(value));
        }
        return name + "=" + value;
    }

    private void readSingleWord(String word) {
        int colon = word.indexOf(':');
        String head = colon < 0 ? word : word.substring(0, colon);
        switch (SYNONYMS.getOrDefault(head, head)) {
            case "-ea", "-da", "-esa", "-dsa" ->
                line.assertions.add(SYNONYMS.getOrDefault(head, head) + word.substring(head.length()));
            case "--enable-preview" -> line.previewEnabled = true;
            case "--show-module-resolution" -> line.properties.put("jdk.module.showModuleResolution", "true");
            case "-Xdiag" -> line.properties.put("sun.java.launcher.diag", "true");
            case "-Xint" -> line.settings.add(new Assignment(PluginKind.COMPILER.key(), PluginKind.NONE));
            case "-Xlog" -> line.logs.add(word);
            case "-verbose" -> readVerbose(word);
            case "-javaagent", "-agentlib", "-agentpath" ->
                throw new ConfigurationException("Tenon does not support agents: " + word);
            default -> readPrefixed(word);
        }
    }

    private void readVerbose(String word) {
        switch (word) {
            case "-verbose", "-verbose:class" -> line.logs.add("-Xlog:class+load,class+unload");
            case "-verbose:gc" -> line.logs.add("-Xlog:gc");
            case "-verbose:module", "-verbose:jni" -> line.ignored.add(word);
            default ->
                throw new ConfigurationException(
                        "Unknown flag '" + word + "'; the choices are -verbose:class, -verbose:gc");
        }
    }

    private void readPrefixed(String word) {
        if (word.startsWith("-D") && word.length() > 2) {
            int equals = word.indexOf('=');
            line.properties.put(
                    word.substring(2, equals < 0 ? word.length() : equals),
                    equals < 0 ? "" : word.substring(equals + 1));
        } else if (word.startsWith(DIRECT_MEMORY_FLAG)) {
            long bytes = Option.size("-XX:MaxDirectMemorySize", 0, 0, 1L << 50, "")
                    .parse(word.substring(DIRECT_MEMORY_FLAG.length()));
            line.properties.put("sun.nio.MaxDirectMemorySize", Long.toString(bytes));
        } else if (word.startsWith(BOOT_APPEND_FLAG)) {
            line.properties.merge(
                    "jdk.boot.class.path.append",
                    word.substring(BOOT_APPEND_FLAG.length()),
                    (earlier, more) -> earlier + File.pathSeparator + more);
        } else if (word.startsWith(GC_LOG_FILE_FLAG)) {
            line.logs.add("-Xlog:gc:file=\"" + word.substring(GC_LOG_FILE_FLAG.length()) + "\"");
        } else if (word.equals("-XX:+PrintGC")) {
            line.logs.add("-Xlog:gc");
        } else {
            line.settings.add(new Flag(word));
        }
    }

    /** Turns the mode and the words after the flags into a launch, and sets the properties that go with it. */
    private void describeLaunch() {
        line.properties.put("sun.java.launcher", "SUN_STANDARD");
        if (report != null) {
            line.launch = report;
            return;
        }
        if (what == null) {
            if (mode == Mode.JAR) {
                throw new ConfigurationException("-jar needs a jar file");
            }
            return;
        }
        boolean hasSourceLevel = line.properties.containsKey("jdk.internal.javac.source");
        if (hasSourceLevel && mode != Mode.CLASS) {
            throw new ConfigurationException("--source goes with a source file, not with -jar or --module");
        }
        if (mode == Mode.CLASS && (hasSourceLevel || (what.endsWith(".java") && new File(what).exists()))) {
            mode = Mode.SOURCE;
        }
        List<String> rest = arguments.rest();
        line.launch = new Launch(mode, what, rest);
        line.properties.put("sun.java.command", rest.isEmpty() ? what : what + " " + String.join(" ", rest));
        switch (mode) {
            case JAR -> line.properties.put(CLASS_PATH, what);
            case MODULE -> line.properties.put("jdk.module.main", what.split("/", -1)[0]);
            case SOURCE -> {
                setProperty("jdk.module.addmods.", "ALL-DEFAULT");
                line.properties.put("sun.java.launcher.mode", "source");
            }
            default -> {}
        }
    }

    private void setProperty(String name, String value) {
        if (!name.endsWith(".")) {
            line.properties.put(name, value);
            return;
        }
        int number = 0;
        while (line.properties.putIfAbsent(name + number, value) != null) {
            number++;
        }
    }

    private static Assignment assignment(String text) {
        int equals = text.indexOf('=');
        if (equals < 0) {
            throw new ConfigurationException("--set needs KEY=VALUE, not '" + text + "'");
        }
        return new Assignment(text.substring(0, equals), text.substring(equals + 1));
    }

    /** The usual spelling of a flag, without any {@code =value} of a long one. */
    private static String nameOf(String word) {
        int equals = word.startsWith("--") ? word.indexOf('=') : -1;
        String name = equals < 0 ? word : word.substring(0, equals);
        return SYNONYMS.getOrDefault(name, name);
    }

    private String valueOf(String word) {
        int equals = word.indexOf('=');
        return equals < 0 ? arguments.valueOf(word) : word.substring(equals + 1);
    }
}
