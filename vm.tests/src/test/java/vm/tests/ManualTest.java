package vm.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertLinesMatch;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import vm.api.plugin.Option;
import vm.kernel.Plugins;

/**
 * The README and the docs tell the truth. In a {@code console} block, each line that starts with {@code $} is run from
 * the checkout's root and must print the lines under it, where {@code ...} stands for any text or any lines.
 */
class ManualTest {
    private static final Pattern CONSOLE_BLOCK = Pattern.compile("(?s)```console\n\\$ (.*?)```");
    private static final Pattern LOCAL_LINK = Pattern.compile("]\\((?!\\w+:)([^)#]+)[^)]*\\)");
    private static final List<String> LINKED = List.of("bin", "examples");
    private static final String ANYTHING = "...";

    static List<Path> pages() {
        return Stream.concat(Stream.of(Project.ROOT.resolve("README.md")), Project.files("docs", ".md").stream())
                .toList();
    }

    static List<Named<List<String>>> examples() throws IOException {
        List<Named<List<String>>> examples = new ArrayList<>();
        for (Path page : pages()) {
            for (String block : captures(CONSOLE_BLOCK, page)) {
                for (String example : block.split("\n\\$ ", -1)) {
                    List<String> lines = example.lines().toList();
                    examples.add(Named.of(page.getFileName() + ": " + lines.getFirst(), lines));
                }
            }
        }
        return examples;
    }

    @ParameterizedTest
    @MethodSource("examples")
    void anExamplePrintsWhatItShows(List<String> example, @TempDir Path scratch) throws Exception {
        for (String folder : LINKED) {
            Files.createSymbolicLink(scratch.resolve(folder), Project.ROOT.resolve(folder));
        }
        Outcome outcome =
                Command.of("bash", "-c", "exec 2>&1; " + example.getFirst()).runIn(scratch);
        for (String folder : LINKED) {
            Files.delete(scratch.resolve(folder)); // JUnit warns of each link that it has to delete
        }
        assertLinesMatch(
                example.stream().skip(1).map(ManualTest::pattern), outcome.out().lines());
    }

    @ParameterizedTest
    @MethodSource("pages")
    void linksLeadSomewhere(Path page) throws IOException {
        for (String target : captures(LOCAL_LINK, page)) {
            assertTrue(Files.exists(page.resolveSibling(target)), target);
        }
    }

    @Test
    void everyOptionIsDocumented() throws IOException {
        String page = Files.readString(Project.ROOT.resolve("docs/configuration.md"));
        assertEquals(
                List.of(),
                Plugins.discover().options().stream()
                        .map(Option::key)
                        .filter(key -> !page.contains("| `" + key + "` |"))
                        .toList());
    }

    private static List<String> captures(Pattern pattern, Path page) throws IOException {
        return pattern.matcher(Files.readString(page))
                .results()
                .map(match -> match.group(1))
                .toList();
    }

    private static String pattern(String line) {
        return line.equals(ANYTHING) ? ">> any lines >>" : Pattern.quote(line).replace(ANYTHING, "\\E.*\\Q");
    }
}
