package vm.launcher;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import vm.api.plugin.ConfigurationException;
import vm.kernel.boot.Launch;
import vm.kernel.boot.Launch.Mode;

class CommandLineParserTest {
    static CommandLine parse(String words) {
        return CommandLineParser.parse(new Arguments(List.of(words.split(" "))), "from-environment");
    }

    @Test
    void flagsEndAtTheProgram() {
        assertEquals(new Launch(Mode.CLASS, "Main", List.of("-ea", "x")), parse("-da Main -ea x").launch);
        assertEquals(new Launch(Mode.JAR, "a.jar", List.of("-h")), parse("-jar -ea a.jar -h").launch);
        assertEquals(new Launch(Mode.MODULE, "m/a.B", List.of("-ea")), parse("-m m/a.B -ea").launch);
        assertEquals(Mode.CLASS, parse("NoSuchFile.java").launch.mode());
        assertNull(parse("-ea").launch);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Main                                          | java.class.path             | from-environment
            -cp a -classpath b Main                       | java.class.path             | b
            --class-path=a -jar b.jar                     | java.class.path             | b.jar
            -Dx=1 -Dx=a=b Main                            | x                           | a=b
            -Dx Main                                      | x                           | ''
            -p mods Main                                  | jdk.module.path             | mods
            --add-opens a/b=c --add-opens=d/e=f Main      | jdk.module.addopens.1       | d/e=f
            --module=m/a.B                                | jdk.module.main             | m
            --source 21 script                            | jdk.internal.javac.source   | 21
            -XX:MaxDirectMemorySize=2k Main               | sun.nio.MaxDirectMemorySize | 2048
            -Xbootclasspath/a:a -Xbootclasspath/a:b Main  | jdk.boot.class.path.append  | a:b
            """)
    void setsAProperty(String words, String name, String value) {
        assertEquals(value, parse(words).properties.get(name));
    }

    @Test
    void assertionFlagsKeepTheirOrderInShortForm() {
        assertEquals(
                List.of("-ea:a...", "-da:a.B", "-esa"),
                parse("-enableassertions:a... -da:a.B -enablesystemassertions Main").assertions);
    }

    @Test
    void theGuestSeesEachVmFlagAsOneWord() {
        assertEquals(
                List.of("--module-path=mods", "-Xmx1g", "--gc=none"),
                parse("-p mods -cp lib -Xmx1g --gc none Main").vmArguments);
    }

    @Test
    void aWildcardStandsForTheJarsOfAFolder(@TempDir Path folder) throws Exception {
        for (String name : List.of("b.jar", "a.JAR", "c.zip")) {
            Files.createFile(folder.resolve(name));
        }
        assertEquals(
                "x:D/a.JAR:D/b.jar::none/*".replace("D", folder.toString()),
                PathList.expand("x:" + folder + "/*::none/*"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            -cp                    | -cp needs a value
            --gc -jar a.jar        | --gc needs a value
            -jar                   | -jar needs a jar file
            --set heap.max Main    | --set needs KEY=VALUE, not 'heap.max'
            -javaagent:a.jar Main  | Tenon does not support agents: -javaagent:a.jar
            """)
    void namesAMistake(String words, String message) {
        assertEquals(
                message,
                assertThrows(ConfigurationException.class, () -> parse(words)).getMessage());
    }
}
