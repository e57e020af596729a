package vm.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code bin/tenon} itself, in a copy of the checkout whose {@code bin/mvn} only puts the built jars in place. */
class ScriptTest {
    private static final String HELLO = "Hello from Tenon\n";

    @TempDir
    Path scratch;

    private Path checkout;
    private Path cache;
    private Command tenon;

    @BeforeEach
    void copyCheckout() throws Exception {
        checkout = Files.createDirectories(scratch.resolve("a checkout"));
        Files.createDirectories(checkout.resolve("vm.api/src/main"));
        Files.createFile(checkout.resolve("vm.api/pom.xml"));
        Command.of("cp", "-r", "bin", "examples", "pom.xml", checkout.toString())
                .runIn(Project.ROOT)
                .assertPrints("");
        Files.writeString(
                checkout.resolve("bin/mvn"),
                "#!/bin/sh\necho noise\ncp -r '" + Project.ROOT + "/vm.launcher/target/lib' vm.launcher/target/\n");
        JdkTools.run("javac", "-d", scratch, checkout.resolve("examples/Hello.java"));
        cache = scratch.resolve("cache");
        Path link = Files.createSymbolicLink(scratch.resolve("link"), checkout.resolve("bin/tenon"));
        tenon = Command.of(link.toString()).withVariable("TENON_CACHE", "off");
    }

    @Test
    void buildsOnFirstUseAndWhenASourceChanges() throws Exception {
        assertEquals(new Outcome(0, HELLO, "Building Tenon\n"), hello());
        assertEquals(new Outcome(0, HELLO, ""), hello());
        Path source = Files.createFile(checkout.resolve("vm.api/src/main/New.java"));
        Files.setLastModifiedTime(source, FileTime.from(Instant.now().plusSeconds(3600)));
        assertEquals(new Outcome(0, HELLO, "Building Tenon\n"), hello());
        assertEquals(new Outcome(0, HELLO, ""), hello());
    }

    @Test
    void aFailedBuildSaysSoAndIsTriedAgain() throws Exception {
        Files.writeString(checkout.resolve("bin/mvn"), "false\n", StandardOpenOption.APPEND);
        for (int attempt = 0; attempt < 2; attempt++) {
            Outcome outcome = hello();
            outcome.assertMatches(new Outcome(1, "", ""));
            assertTrue(outcome.err().contains("Error: the build failed"), outcome.err());
        }
    }

    @Test
    void runsWithoutTheJarsOfPluginsThatItDoesNotUse() throws Exception {
        tenon.with("--help").runIn(scratch);
        for (String plugin : List.of("vm.jit", "vm.gc.generational", "vm.interp.threaded")) {
            Files.delete(checkout.resolve("vm.launcher/target/lib/" + plugin + ".jar"));
        }
        assertEquals(new Outcome(0, HELLO, ""), hello());
        tenon = tenon.with("--compiler=jit");
        assertEquals(new Outcome(1, "", "Error: Unknown compiler 'jit'; the choices are none\n"), hello());
    }

    @Test
    void theCacheIsPrivateAndDamageToItCostsOnlyTime() throws Exception {
        tenon = tenon.withVariable("TENON_CACHE", cache.toString());
        hello().assertPrints(HELLO);
        assertEquals("rwx------", PosixFilePermissions.toString(Files.getPosixFilePermissions(cache)));
        assertTrue(usesCache());

        Path file = Project.files(cache.toString(), ".aot").getFirst();
        // A folder in its way stops the script from training again, which would outlive this test.
        Files.createDirectory(Path.of(file + ".work"));
        byte[] whole = Files.readAllBytes(file);
        Files.delete(file);
        Files.write(file, Arrays.copyOf(whole, whole.length / 2));
        assertFalse(usesCache());

        Files.setLastModifiedTime(file, FileTime.fromMillis(0));
        assertEquals(new Outcome(0, HELLO, ""), hello(), "even if the seal misses the damage");
    }

    @Test
    void theCacheIsMadeEvenIfTheCallersFolderGoesMeanwhile() throws Exception {
        hello().assertPrints(HELLO);
        tenon = tenon.withVariable("TENON_CACHE", cache.toString());
        String fromPassingFolder = "mkdir passing && cd passing && \"$0\" -cp .. Hello && rmdir \"$PWD\"";
        new Command(List.of("bash", "-c", fromPassingFolder, tenon.words().getFirst()), tenon.environment())
                .runIn(scratch)
                .assertPrints(HELLO);
        String awaitTraining = "until compgen -G 'cache/*.seal' && ! compgen -G 'cache/*.work'; do sleep 1; done";
        Command.of("timeout", "100", "bash", "-c", awaitTraining).runIn(scratch);
        assertTrue(usesCache());
    }

    @Test
    void aCacheFolderThatIsSharedOrCannotBeMadeIsLeftAlone() throws Exception {
        Files.setPosixFilePermissions(Files.createDirectory(cache), PosixFilePermissions.fromString("rwxrwxrwx"));
        tenon = tenon.withVariable("TENON_CACHE", cache.toString());
        hello().assertPrints(HELLO);
        assertEquals(List.of(cache), Project.files(cache.toString(), ""));
        tenon = tenon.withVariable("TENON_CACHE", "/dev/null/cache");
        assertEquals(new Outcome(0, HELLO, ""), hello());
    }

    private Outcome hello() throws IOException, InterruptedException {
        return tenon.with("Hello").runIn(scratch);
    }

    /** Whether the script puts the cache on the host's command line. */
    private boolean usesCache() throws IOException, InterruptedException {
        Outcome trace = new Command(List.of("bash", "-x", tenon.words().getFirst(), "Hello"), tenon.environment())
                .runIn(scratch);
        trace.assertPrints(HELLO);
        return trace.err().contains("-XX:AOTCache=" + cache);
    }
}
