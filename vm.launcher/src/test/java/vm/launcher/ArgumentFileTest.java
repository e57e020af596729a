package vm.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import vm.api.plugin.ConfigurationException;

class ArgumentFileTest {
    @TempDir
    Path folder;

    /** Prints its arguments, each ended by a bar. */
    static final class Echo {
        public static void main(String[] arguments) {
            for (String argument : arguments) {
                System.out.print(argument + "|");
            }
        }
    }

    @Test
    void splitsRandomTextAsJavaDoes() throws Exception {
        List<String> pieces =
                List.of("a", "n", "t", "-D", "@", " ", " ", "\t", "\n", "\r\n", "\"", "'", "\\", "\\\\", " #", " a#");
        Random random = new Random(1);
        StringBuilder text = new StringBuilder();
        random.ints(20_000, 0, pieces.size()).forEach(i -> text.append(pieces.get(i)));
        text.append("\nend\n");
        Path file = Files.writeString(folder.resolve("arguments"), Echo.class.getName() + "\n" + text);
        Process java = new ProcessBuilder(
                        System.getProperty("java.home") + "/bin/java",
                        "-cp",
                        System.getProperty("java.class.path"),
                        "@" + file)
                .start();
        String[] expected = new String(java.getInputStream().readAllBytes(), UTF_8).split("\\|", 0);
        List<String> words = ArgumentFile.split(text.toString());
        for (int i = 0; i < expected.length; i++) {
            assertEquals(expected[i], words.get(i), "word " + i);
        }
        assertEquals(expected.length, words.size());
    }

    @Test
    void filesDoNotNestAndTheProgramsOwnArgumentsStayAsTyped() throws Exception {
        Path file = Files.writeString(folder.resolve("arguments"), "\uFEFF-ea @inner Main one");
        Arguments arguments = new Arguments(List.of("@@literal", "@" + file, "@two"));
        for (String word : List.of("@literal", "-ea", "@inner", "Main")) {
            assertEquals(word, arguments.next());
        }
        assertEquals(List.of("one", "@two"), arguments.rest());
    }

    @Test
    void anotherEncodingIsNamedAsTheCause() throws Exception {
        Path file = Files.writeString(folder.resolve("arguments"), "-ea", StandardCharsets.UTF_16LE);
        assertEquals(
                "Cannot read the argument file " + file + ": it is not UTF-8 text",
                assertThrows(ConfigurationException.class, new Arguments(List.of("@" + file))::next)
                        .getMessage());
    }
}
