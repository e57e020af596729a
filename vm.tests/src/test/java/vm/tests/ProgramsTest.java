package vm.tests;

import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Every {@link Program} behaves on Tenon as it does on stock java. */
class ProgramsTest {
    /** The default assembly, unless the property {@code assembly} gives flags. */
    private static final String CHOSEN = System.getProperty("assembly", "");

    private static final String EAGER_JIT = "-Xbatch --set jit.threshold=50";
    private static final String STRESS = EAGER_JIT + " --gc-stress=1000 --verify-heap";

    @TempDir
    Path scratch;

    @ParameterizedTest(name = "{0} {1}")
    @MethodSource("sample")
    void matchesStockJava(Program program, String assembly) throws Exception {
        program.check(assembly, scratch);
    }

    @Tag("long")
    @ParameterizedTest(name = "{0} {1}")
    @MethodSource("everything")
    void matchesStockJavaOnEveryAssembly(Program program, String assembly) throws Exception {
        program.check(assembly, scratch);
    }

    /** All programs on the default assembly, the core ones dealt out over the other mixes, the hot ones compiled early. */
    static Stream<Arguments> sample() {
        Stream<Arguments> chosen = cross(Program.ALL, List.of(CHOSEN));
        if (!CHOSEN.isEmpty()) {
            return chosen;
        }
        List<String> others = mixes().subList(1, mixes().size());
        return Stream.of(
                        chosen,
                        deal(Program.inGroups("core", "memory"), others),
                        deal(Program.inGroups("hot"), withEachEngine(EAGER_JIT + " --verify-heap")))
                .flatMap(cases -> cases);
    }

    static Stream<Arguments> everything() {
        return Stream.concat(
                cross(Program.ALL, mixes()), cross(Program.inGroups("core", "hot"), withEachEngine(STRESS)));
    }

    /** The twelve mixes of collector, engine and compiler, the default first. */
    private static List<String> mixes() {
        List<String> mixes = new ArrayList<>();
        for (String compiler : List.of("jit", "none")) {
            for (String gc : List.of("generational", "marksweep", "semispace")) {
                mixes.addAll(withEachEngine("--gc=" + gc + " --compiler=" + compiler));
            }
        }
        return mixes;
    }

    private static List<String> withEachEngine(String flags) {
        return List.of("--engine=threaded " + flags, "--engine=switch " + flags);
    }

    private static Stream<Arguments> cross(List<Program> programs, List<String> assemblies) {
        return assemblies.stream().flatMap(flags -> programs.stream().map(program -> arguments(program, flags)));
    }

    private static Stream<Arguments> deal(List<Program> programs, List<String> assemblies) {
        return IntStream.range(0, programs.size())
                .mapToObj(i -> arguments(programs.get(i), assemblies.get(i % assemblies.size())));
    }
}
