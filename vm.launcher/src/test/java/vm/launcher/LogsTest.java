package vm.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertLinesMatch;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import vm.api.event.GcPause;
import vm.api.gc.Cause;
import vm.api.gc.Collected;
import vm.api.gc.SpaceUsage;
import vm.api.plugin.ConfigurationException;

class LogsTest {
    private static final String PAUSE = "GC(3) Pause Young (Allocation Failure) 17M->2M(32M) 1.235ms";

    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final ByteArrayOutputStream err = new ByteArrayOutputStream();
    private final List<String> ignored = new ArrayList<>();

    @Test
    void aPauseIsOneLineInHotSpotsFormat() {
        logPause("-Xlog:gc");
        assertLinesMatch(
                List.of("\\[\\d+\\.\\d{3}s]\\Q[info][gc] " + PAUSE),
                out.toString(UTF_8).lines().toList());
    }

    @Test
    void selectorsOutputsAndDecorationsCombine(@TempDir Path folder) throws Exception {
        Path file = folder.resolve("a:b.log");
        logPause(
                "-Xlog:gc",
                "-Xlog:disable",
                "-Xlog:gc*,gc=off:stderr:tags",
                "-Xlog:gc=debug:file=\"" + file + "\":none");
        assertEquals("", out.toString(UTF_8));
        assertEquals("[gc,heap] GC(3) eden: 17408K(32768K)->2048K(32768K)\n", err.toString(UTF_8));
        assertEquals(PAUSE + "\n", Files.readString(file));
    }

    @Test
    void unknownTagsAreIgnoredButMistakesAreNot() {
        logPause("-Xlog:safepoint");
        assertEquals(List.of("-Xlog:safepoint"), ignored);
        for (String flag : List.of("-Xlog:gc=loud", "-Xlog:gc::clock", "-Xlog:gc:/dev/null/gc.log")) {
            assertThrows(ConfigurationException.class, () -> logPause(flag), flag);
        }
    }

    private void logPause(String... flags) {
        new Logs(List.of(flags), ignored, new PrintStream(out, true, UTF_8), new PrintStream(err, true, UTF_8))
                .log(new GcPause(
                        3,
                        Cause.ALLOCATION,
                        new Collected("Young", false, 0, 0),
                        0,
                        1_234_567,
                        List.of(new SpaceUsage("eden", 17 << 20, 32 << 20)),
                        List.of(new SpaceUsage("eden", 2 << 20, 32 << 20))));
    }
}
