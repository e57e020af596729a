package vm.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertLinesMatch;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A plugin from outside the tree, in each shape that its author may give it. */
class PluginPathTest {
    private static final String SERVICE = "vm.api.gc.CollectorProvider";

    @TempDir
    static Path folder;

    @BeforeAll
    static void buildPlugin() throws IOException {
        Path provider = Files.writeString(folder.resolve("Mine.java"), """
                package mine;
                import java.util.List;
                import vm.api.gc.Collector;
                import vm.api.gc.CollectorProvider;
                import vm.api.gc.World;
                import vm.api.plugin.ConfigurationException;
                import vm.api.plugin.Option;
                public class Mine implements CollectorProvider {
                    public String name() { return "mine"; }
                    public String description() { return "From outside"; }
                    public List<Option<?>> options() { return List.of(Option.text("mine.word", "", "").spelled("-Xword")); }
                    public Collector create(World world) { throw new ConfigurationException("Mine was chosen"); }
                }""");
        Path descriptor = Files.writeString(
                folder.resolve("module-info.java"),
                "module mine { requires vm.api; provides " + SERVICE + " with mine.Mine; }");
        Path lib = Project.ROOT.resolve("vm.launcher/target/lib");
        JdkTools.run("javac", "-p", lib, "-d", folder.resolve("module"), descriptor, provider);
        JdkTools.run("javac", "-cp", lib.resolve("vm.api.jar"), "-d", folder.resolve("classes"), provider);
        listProvider("classes", "mine.Mine");
        listProvider("misspelt", "mine.Mien");
        Path jars = Files.createDirectory(folder.resolve("jars"));
        JdkTools.run("jar", "cf", jars.resolve("mine.jar"), "-C", folder.resolve("module"), ".");
        Files.copy(lib.resolve("vm.api.jar"), jars.resolve("vm.api.jar"));
        JdkTools.run("jar", "cf", folder.resolve("plain.jar"), "-C", folder.resolve("classes"), ".");
        Files.createDirectory(folder.resolve("empty"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"module", "classes", "jars", "jars/mine.jar", "plain.jar"})
    void isFoundWithItsFlags(String path) throws Exception {
        Outcome outcome = Command.TENON
                .with("--gc=mine", "-Xwordhello", "--plugin-path", path, "Main")
                .runIn(folder);
        assertEquals("Error: Mine was chosen\n", outcome.err());
    }

    @ParameterizedTest
    @CsvSource({
        "missing.jar, Cannot read the plugin path entry missing.jar: no such file or folder",
        "Mine.java, Cannot read the plugin path entry Mine.java: .*",
        "empty, No plugin in .empty.: .*",
        "misspelt, Cannot load a plugin: .*mine.Mien.*"
    })
    void aBadPathGetsOneLine(String path, String message) throws Exception {
        Outcome outcome = Command.TENON.with("--plugin-path", path, "Main").runIn(folder);
        assertLinesMatch(List.of("Error: " + message), outcome.err().lines().toList());
    }

    private static void listProvider(String root, String name) throws IOException {
        Path services = Files.createDirectories(folder.resolve(root).resolve("META-INF/services"));
        Files.writeString(services.resolve(SERVICE), name);
    }
}
