package vm.launcher;

import java.io.File;
import java.io.IOException;
import java.io.PrintStream;
import java.util.List;
import java.util.zip.ZipFile;
import vm.api.plugin.ConfigurationException;
import vm.kernel.Plugins;
import vm.kernel.Tenon;
import vm.kernel.boot.Launch;

/** The {@code tenon} command. */
public final class Main {
    private static final int USAGE_ERROR = 1;
    private static final int INTERNAL_ERROR = 70;

    private Main() {}

    @SuppressWarnings("CatchAndPrintStackTrace") // A fault of Tenon's own or of a plugin: the trace is the report.
    public static void main(String[] arguments) {
        int status = INTERNAL_ERROR;
        try {
            status = run(Arguments.withEnvironment(List.of(arguments), System.err), System.out, System.err);
        } catch (ConfigurationException e) {
            System.err.println(errorLine(e));
            status = USAGE_ERROR;
        } catch (Throwable t) {
            t.printStackTrace();
        }
        // The system frees the VM faster than close() would, and exit() would set up the host's logging first.
        Runtime.getRuntime().halt(status);
    }

    static int run(Arguments arguments, PrintStream out, PrintStream err) {
        CommandLine line = CommandLineParser.parse(arguments, System.getenv("CLASSPATH"));
        if (line.request == CommandLine.Request.HELP) {
            out.print(Help.USAGE);
            return 0;
        }
        Settings settings = new Settings(line);
        Plugins plugins = Plugins.discover(settings.pluginPath());
        if (line.request == CommandLine.Request.LIST_PLUGINS) {
            out.print(Help.listing(plugins));
            return 0;
        }
        Tenon.Builder builder = Tenon.builder(plugins).ownProcess();
        for (CommandLine.Assignment assignment : settings.assignments(plugins)) {
            builder.set(assignment.key(), assignment.value());
        }
        Launch launch = line.launch;
        if (launch == null) {
            err.print(Help.USAGE);
            return USAGE_ERROR;
        }
        if (launch.mode() == Launch.Mode.JAR) {
            requireJar(launch.what());
        }
        line.describeGuestTo(builder);
        Logs logs = new Logs(line.logs, line.ignored, out, err);
        logs.listenTo(builder);
        if (!line.ignored.isEmpty()) {
            err.println("Warning: Tenon ignores " + String.join(" ", line.ignored));
        }
        Tenon tenon = builder.build();
        logs.announce(tenon.vm());
        return tenon.run(launch);
    }

    /** The library's launcher counts on this check, and cannot say what is wrong with a file that fails it. */
    private static void requireJar(String name) {
        try {
            new ZipFile(name).close();
        } catch (IOException e) {
            throw new ConfigurationException(
                    (new File(name).canRead() ? "Invalid or corrupt jarfile " : "Unable to access jarfile ") + name);
        }
    }

    /** The message on one line, even if it quotes a value that has line breaks or other control characters. */
    static String errorLine(ConfigurationException mistake) {
        return "Error: " + String.valueOf(mistake.getMessage()).replaceAll("\\p{Cntrl}", "?");
    }
}
