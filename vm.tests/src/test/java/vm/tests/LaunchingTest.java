package vm.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertLinesMatch;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The ways to start a program, compared with stock java where it has them. */
class LaunchingTest {
    @TempDir
    static Path folder;

    @BeforeAll
    static void prepareProbe() throws IOException {
        Path sources = Project.ROOT.resolve("vm.tests/src/test/probe");
        Path classes = folder.resolve("classes");
        Path lib = Files.createDirectory(folder.resolve("lib"));
        Path probe = Files.copy(
                sources.resolve("probe/Probe.java"),
                Files.createDirectory(folder.resolve("probe")).resolve("Probe.java"));
        JdkTools.run("javac", "-d", classes, sources.resolve("module-info.java"), probe);
        Path manifest = Files.writeString(folder.resolve("manifest"), "Add-Opens: java.base/java.lang\n");
        JdkTools.run("jar", "cfme", lib.resolve("probe.jar"), manifest, "probe.Probe", "-C", classes, ".");
        Files.writeString(folder.resolve("corrupt.jar"), "not a zip file");
        Files.writeString(folder.resolve("arguments"), "# comment\n-cp classes \"-Dgiven=a b\"\nprobe.Probe first\n");
        byte[] tooNew = Files.readAllBytes(classes.resolve("probe/Probe.class"));
        tooNew[7]++;
        Files.write(Files.createDirectories(folder.resolve("future/probe")).resolve("Probe.class"), tooNew);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "-cp classes -Dgiven=a=b probe.Probe one -two @three",
                "-cp lib/* -ea:probe... probe.Probe",
                "--class-path=classes -ea -da:probe.Probe --add-opens java.base/java.lang=ALL-UNNAMED probe/Probe",
                "-cp ignored -jar -Dgiven lib/probe.jar exit",
                "-p lib -m probe throw",
                "--module-path classes --add-opens=java.base/java.lang=probe --module=probe/probe.Probe",
                "@arguments second",
                "--source 25 -ea probe/Probe.java exit",
            })
    void startsAsJavaDoes(String arguments) throws Exception {
        Outcome expected = run(Command.JAVA, arguments);
        assertTrue(expected.out().startsWith("arguments"), expected.err());
        run(Command.TENON, arguments).assertMatches(expected);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "-cp classes Missing",
                "-jar missing.jar",
                "-jar corrupt.jar",
                "-cp future probe.Probe",
                "-m missing",
                "java.lang.Object"
            })
    void failsInJavasWords(String arguments) throws Exception {
        assertEquals(run(Command.JAVA, arguments), run(Command.TENON, arguments));
    }

    @Test
    void passesJavasVariablesToTheGuest() throws Exception {
        String flags = "-Dgiven='from the environment'";
        Outcome expected = run(Command.JAVA.withVariable("JAVA_TOOL_OPTIONS", flags), "-jar lib/probe.jar");
        assertEquals(expected, run(Command.TENON.withVariable("JAVA_TOOL_OPTIONS", flags), "-jar lib/probe.jar"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"--gcc=none", "--gc=g1", "--set=heap.mox=1g", "-Xmx1z", "--config=missing", "@missing"})
    void aMistakeGetsOneLine(String flag) throws Exception {
        Outcome outcome = run(Command.TENON, flag + " -jar lib/probe.jar");
        outcome.assertMatches(new Outcome(1, "", ""));
        assertLinesMatch(List.of("Error: .*"), outcome.err().lines().toList());
    }

    @Test
    void hotSpotsTuningFlagsGetOneWarning() throws Exception {
        Outcome outcome = run(Command.TENON, "-server -XX:+UseG1GC -Xshare:off -jar lib/probe.jar");
        assertEquals(0, outcome.status());
        assertEquals("Warning: Tenon ignores -server -XX:+UseG1GC -Xshare:off\n", outcome.err());
    }

    @Test
    void aConfigFileSwapsTheCollectorWhosePausesAreLogged() throws Exception {
        Files.writeString(folder.resolve("tenon.properties"), "gc = marksweep\nengine = switch\nheap.verify = true\n");
        Outcome outcome = run(Command.TENON, "--config tenon.properties -Xlog:gc:stderr -jar lib/probe.jar collect");
        assertLinesMatch(
                List.of(
                        "\\[\\d+\\.\\d{3}s]\\[info]\\[gc] Using marksweep",
                        ".*\\[gc] GC\\(\\d+\\) Pause Full \\(System.gc\\(\\)\\) \\d+M->\\d+M\\(\\d+M\\) \\d+\\.\\d{3}ms"),
                outcome.err()
                        .lines()
                        .filter(line -> !line.contains("Allocation Failure"))
                        .toList());
    }

    @Test
    void verboseClassNamesEachSource() throws Exception {
        String out = run(Command.TENON, "-verbose:class -jar lib/probe.jar").out();
        assertTrue(out.contains("[class,load] java.lang.Object source: jrt:/java.base\n"), out);
        assertTrue(out.contains("[class,load] probe.Probe source: file:"), out);
    }

    @Test
    void theVersionGoesWhereJavaPutsIt() throws Exception {
        assertTrue(run(Command.TENON, "-version").err().contains("Tenon"));
        assertTrue(run(Command.TENON, "--version").out().contains("Tenon"));
    }

    @Test
    @Timeout(value = 300, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void sigtermRunsTheHooks() throws Exception {
        Process process = Command.TENON
                .with("-jar", "lib/probe.jar", "wait")
                .builder(folder)
                .start();
        try (BufferedReader out = process.inputReader()) {
            assertTrue(out.lines().anyMatch("waiting"::equals));
            process.toHandle().destroy();
            assertEquals("hook", out.readLine());
            assertEquals(128 + 15, process.waitFor());
        } finally {
            process.destroyForcibly();
        }
    }

    private static Outcome run(Command vm, String arguments) throws IOException, InterruptedException {
        return vm.with(arguments.split(" ")).runIn(folder);
    }
}
