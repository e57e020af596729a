package vm.tests;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** A program to start, with its arguments and any changes to the environment. */
record Command(List<String> words, Map<String, String> environment) {
    /** The oracle: the JDK that runs the tests. */
    static final Command JAVA = of(System.getProperty("java.home") + "/bin/java");

    /** {@code bin/tenon}, unless the property {@code tenon.command} names another build. */
    static final Command TENON = of(System.getProperty("tenon.command", Project.ROOT + "/bin/tenon"));

    private static final long TIMEOUT_SECONDS = Long.getLong("tenon.timeout", 300);

    static Command of(String... words) {
        return new Command(List.of(words), Map.of());
    }

    Command with(String... more) {
        return with(List.of(more));
    }

    Command with(List<String> more) {
        return new Command(Stream.concat(words.stream(), more.stream()).toList(), environment);
    }

    Command withVariable(String name, String value) {
        Map<String, String> changed = new HashMap<>(environment);
        changed.put(name, value);
        return new Command(words, changed);
    }

    ProcessBuilder builder(Path folder) {
        ProcessBuilder builder = new ProcessBuilder(words).directory(folder.toFile());
        builder.environment().putAll(environment);
        return builder.redirectInput(new File("/dev/null"));
    }

    /** Runs it to its end, with an empty stdin. */
    Outcome runIn(Path folder) throws IOException, InterruptedException {
        return runIn(folder, TIMEOUT_SECONDS);
    }

    Outcome runIn(Path folder, long timeoutSeconds) throws IOException, InterruptedException {
        Path out = Files.createTempFile("tenon", ".out");
        Path err = Files.createTempFile("tenon", ".err");
        Process process = builder(folder)
                .redirectOutput(out.toFile())
                .redirectError(err.toFile())
                .start();
        try {
            if (!process.waitFor(timeoutSeconds, TimeUnit.SECONDS)) {
                throw new AssertionError(this + " timed out after writing:\n" + read(out) + read(err));
            }
            return new Outcome(process.exitValue(), read(out), read(err));
        } finally {
            process.destroyForcibly();
            Files.delete(out);
            Files.delete(err);
        }
    }

    private static String read(Path file) throws IOException {
        return new String(Files.readAllBytes(file), UTF_8);
    }

    @Override
    public String toString() {
        return String.join(" ", words);
    }
}
