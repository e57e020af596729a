package vm.tests;

import static org.junit.jupiter.api.Assertions.assertAll;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.CleanupMode;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import vm.tests.random.RandomProgram;

/** Both interpreters and the compiler agree with stock java on each {@link RandomProgram}. */
class RandomProgramsTest {
    private static final String EAGER_JIT = "-Xbatch --set jit.threshold=50 --set jit.strict=true";
    private static final List<String> ASSEMBLIES = List.of(
            "--engine=switch -Xint --gc-stress=2000",
            "--engine=threaded -Xint --gc-stress=2000",
            "--engine=switch " + EAGER_JIT + " --set jit.force-exits=200",
            "--engine=threaded " + EAGER_JIT + " --gc-stress=2000");

    /** Kept after a failure, with the program's source in it. */
    @TempDir(cleanup = CleanupMode.ON_SUCCESS)
    Path folder;

    @ParameterizedTest(name = "seed {0}")
    @ValueSource(longs = {1, 2})
    void aFewMatchStockJava(long seed) throws Exception {
        check(seed);
    }

    @Tag("long")
    @ParameterizedTest(name = "seed {0}")
    @MethodSource("seeds")
    void manyMatchStockJava(long seed) throws Exception {
        check(seed);
    }

    /** The properties {@code seeds.from} and {@code seeds.count} choose others. */
    static LongStream seeds() {
        long from = Long.getLong("seeds.from", 3);
        return LongStream.range(from, from + Long.getLong("seeds.count", 100));
    }

    private void check(long seed) throws Exception {
        Path source = Files.writeString(folder.resolve(RandomProgram.MAIN_CLASS + ".java"), RandomProgram.source(seed));
        JdkTools.run("javac", "-nowarn", "-proc:none", source);
        Outcome expected = run(Command.JAVA, "-Xint");
        assertEquals(0, expected.status(), expected::err);
        assertAll(
                source.toString(),
                ASSEMBLIES.stream()
                        .map(flags -> () ->
                                assertAll(flags, () -> run(Command.TENON, flags).assertMatches(expected))));
    }

    private Outcome run(Command vm, String flags) throws IOException, InterruptedException {
        return vm.with(flags.split(" ", -1))
                .with("-Xmx64m", "-cp", ".", RandomProgram.MAIN_CLASS)
                .runIn(folder);
    }
}
