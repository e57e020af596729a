package vm.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The whole VM under the verifier, on the bundled collectors and on those from outside. */
class CollectorsTest {
    private static final String TESTKIT =
            System.getProperty("tenon.testkit", Project.ROOT + "/vm.testkit/target/classes");
    private static final String LIB = System.getProperty("tenon.lib", Project.ROOT + "/vm.launcher/target/lib");
    private static final int SOAK_SECONDS = Integer.getInteger("soak.seconds", 600);

    @TempDir
    static Path folder;

    @BeforeAll
    static void compile() {
        Path programs = Project.ROOT.resolve("vm.tests/src/test/programs/memory");
        JdkTools.run("javac", "-d", folder, programs.resolve("Soak.java"), programs.resolve("Swaps.java"));
    }

    @ParameterizedTest
    @CsvSource({"scrambling, threaded", "scrambling, switch", "incremental, threaded"})
    void nothingSkipsABarrier(String gc, String engine) throws Exception {
        soak("--plugin-path", TESTKIT, "--gc=" + gc, "--engine=" + engine, "-Xbatch", "--set", "jit.threshold=500")
                .with("Soak")
                .runIn(folder)
                .assertPrints("clean\n");
    }

    @Test
    void theExamplePluginRuns() throws Exception {
        Path classes = folder.resolve("example");
        List<Object> arguments = new ArrayList<>(List.of("-p", LIB, "--add-modules", "vm.gc.toolkit", "-d", classes));
        arguments.addAll(Project.files("examples/plugin/src/main", ".java"));
        JdkTools.run("javac", arguments.toArray());
        Path jar = folder.resolve("markcompact.jar");
        Path resources = Project.ROOT.resolve("examples/plugin/src/main/resources");
        JdkTools.run("jar", "cf", jar, "-C", classes, ".", "-C", resources, ".");
        soak("--plugin-path", jar.toString(), "--gc=markcompact", "Soak")
                .runIn(folder)
                .assertPrints("clean\n");
    }

    @ParameterizedTest
    @CsvSource({
        "stale_roots, Soak, root",
        "stale_fields, Soak, \\w\\.\\w",
        "skipped_arrays, Soak, \\[\\d+]",
        "stale_referents, Soak, referent",
        "lost_hashes, Soak, hash",
        "no_barrier, Swaps, Holder.item"
    })
    void theVerifierNamesWhatABrokenCollectorBroke(String mistake, String program, String holder) throws Exception {
        Outcome outcome = soak("--plugin-path", TESTKIT, "--gc=broken", "--set", "gc.mistake=" + mistake)
                .with("--gc-stress=2000", program)
                .runIn(folder);
        assertEquals(1, outcome.status(), outcome.err());
        assertTrue(
                Pattern.compile("GC\\(\\d+\\).*" + holder)
                        .matcher(outcome.err())
                        .find(),
                outcome.err());
    }

    @Tag("long")
    @ParameterizedTest
    @ValueSource(strings = {"generational", "marksweep", "semispace"})
    void aLongSoakEndsClean(String gc) throws Exception {
        soak("--gc=" + gc, "Soak", String.valueOf(SOAK_SECONDS))
                .runIn(folder, SOAK_SECONDS + 300)
                .assertPrints("clean\n");
    }

    private static Command soak(String... more) {
        return Command.TENON.with("-Xmx24m", "--verify-heap", "-cp", ".").with(more);
    }
}
