package vm.launcher;

import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import vm.api.engine.CompilerProvider;
import vm.api.plugin.ConfigurationException;
import vm.api.plugin.Option;
import vm.kernel.Plugins;

class SettingsTest {
    private final Plugins plugins = Plugins.of(compiler());

    @TempDir
    Path folder;

    @Test
    void pluginsGiveHotSpotsSpellingsTheirMeaning() {
        assertEquals(
                "heap.max=1g quick.print=true quick.print=false compiler=none gc.stress=5",
                resolve(CommandLineParserTest.parse("-Xmx1g -XX:+Print -XX:-Print -Xint --gc-stress=5 Main")));
    }

    @Test
    void otherTuningFlagsAreSetAside() {
        CommandLine line = CommandLineParserTest.parse("-server -XX:+UseG1GC -Xshare:off Main");
        assertEquals("", resolve(line));
        assertEquals(List.of("-server", "-XX:+UseG1GC", "-Xshare:off"), line.ignored);
    }

    @Test
    void flagsWinOverAFileWhereverItStands() throws Exception {
        Path file = write("\uFEFF# comment\r\nCompiler : Quick\r\nheap.max = 64m\r\nplugin.path = lib\r\n");
        CommandLine line = CommandLineParserTest.parse("-Xmx1g --config " + file + " Main");
        assertEquals("Compiler=Quick heap.max=64m heap.max=1g", resolve(line));
        assertEquals(List.of(folder.resolve("lib")), new Settings(line).pluginPath());
    }

    @Test
    void aMistakeInAFileNamesTheFile() throws Exception {
        Path file = write("compiler=quack");
        assertEquals(
                file + ": Unknown compiler 'quack'; the choices are quick, none",
                mistake("--config=" + file + " Main"));
    }

    @Test
    void anUnknownFlagIsShownWithTheChoices() {
        String message = mistake("--verify-hip Main");
        assertTrue(message.startsWith("Unknown flag '--verify-hip'; the choices are "), message);
        assertTrue(List.of(message.split(" ")).containsAll(List.of("--verify-heap", "-XX:+Print", "-jar")), message);
        assertTrue(mistake("--gc-stress 5 Main").startsWith("--gc-stress needs '=' and a whole number"));
    }

    @Test
    void theListingShowsPluginsAndOptions() {
        String listing = Help.listing(plugins).replaceAll("\\s+", " ");
        assertTrue(listing.contains("quick (default) Compiles quick.print Prints (true or false;"), listing);
        assertTrue(listing.contains("(a size from 64k to 1g; default 1m; also -Xss)"), listing);
    }

    private String resolve(CommandLine line) {
        return new Settings(line)
                .assignments(plugins).stream()
                        .map(assignment -> assignment.key() + "=" + assignment.value())
                        .collect(joining(" "));
    }

    private String mistake(String words) {
        return assertThrows(ConfigurationException.class, () -> resolve(CommandLineParserTest.parse(words)))
                .getMessage();
    }

    private Path write(String text) throws Exception {
        return Files.writeString(folder.resolve("tenon.properties"), text);
    }

    private static CompilerProvider compiler() {
        CompilerProvider provider = mock(CompilerProvider.class);
        when(provider.name()).thenReturn("quick");
        when(provider.description()).thenReturn("Compiles");
        when(provider.options())
                .thenReturn(
                        List.of(Option.toggle("quick.print", false, "Prints").spelled("-XX:+Print")));
        return provider;
    }
}
