package vm.bench;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import vm.bench.WholePrograms.Timing;
import vm.bench.workloads.Run;

class WholeProgramsTest {
    private static final Jvm STOCK = new Jvm(Path.of(System.getProperty("java.home"), "bin", "java"), List.of());
    private static final Jvm TENON = new Jvm(Path.of("../bin/tenon"), List.of());

    @Test
    void theSteadyTimeIsTheMedianOfTheLastThird() {
        List<String> output = List.of(
                "round 1 90.500",
                "checksum sieve ab",
                "a warning",
                "round 2 1.000",
                "round 3 1.000",
                "round 4 1.000",
                "round 5 1.000",
                "round 6 1.000",
                "round 7 7.000",
                "round 8 3.000",
                "round 9 5.000");
        assertEquals(new Timing("checksum sieve ab", 90.5, 5), Timing.parse(output));
    }

    static Stream<String> workloads() throws IOException, InterruptedException {
        return STOCK.run(Run.class, "--list").stream().map(line -> line.split(" ", 2)[1]);
    }

    @Tag("long")
    @ParameterizedTest
    @MethodSource("workloads")
    void aWorkloadComputesWhatItDoesOnStockJava(String name) throws Exception {
        assertEquals(
                Timing.parse(STOCK.run(Run.class, name)).checksum(),
                Timing.parse(TENON.run(Run.class, name, "5")).checksum());
    }
}
