package vm.tests;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A guest program in {@code src/test/programs/<group>/}: one file in the default package, whose stdout and exit status
 * are the same on every correct JVM. A line {@code // Flags: -ea -Xss256k} gives flags for stock java and Tenon alike.
 */
final class Program {
    private static final String FLAGS_MARK = "// Flags: ";

    /** The property {@code programs} narrows them down to those whose {@code group/Name} holds a regular expression. */
    static final List<Program> ALL = Project.files("vm.tests/src/test/programs", ".java").stream()
            .map(Program::new)
            .filter(program -> Pattern.compile(System.getProperty("programs", ""))
                    .matcher(program.toString())
                    .find())
            .toList();

    private final Path source;
    private final String group;
    private final String name;
    private final Path classes;
    private @Nullable Outcome expected;

    private Program(Path source) {
        this.source = source;
        this.group = source.getParent().getFileName().toString();
        this.name = source.getFileName().toString().replace(".java", "");
        this.classes = Project.ROOT.resolve("vm.tests/target/programs").resolve(toString());
    }

    static List<Program> inGroups(String... groups) {
        return ALL.stream()
                .filter(program -> List.of(groups).contains(program.group))
                .toList();
    }

    /** Runs it on Tenon with these flags, and compares with stock java. */
    void check(String assembly, Path scratch) throws IOException, InterruptedException {
        Outcome oracle = expected(scratch);
        run(Command.TENON.with(words(assembly)), scratch).assertMatches(oracle);
    }

    private synchronized Outcome expected(Path scratch) throws IOException, InterruptedException {
        if (expected == null) {
            JdkTools.run("javac", "-nowarn", "-proc:none", "-cp", source.getParent(), "-d", classes, source);
            // Otherwise HotSpot drops the messages of exceptions in hot code, whenever it happens to compile that.
            Outcome outcome = run(Command.JAVA.with("-XX:-OmitStackTraceInFastThrow"), scratch);
            if (outcome.out().isEmpty()) {
                throw new AssertionError(this + " prints nothing on stock java:\n" + outcome.err());
            }
            expected = outcome;
        }
        return expected;
    }

    private Outcome run(Command vm, Path scratch) throws IOException, InterruptedException {
        Command command = vm.with("-Xmx64m", "-cp", classes.toString());
        for (String line : Files.readAllLines(source)) {
            if (line.startsWith(FLAGS_MARK)) {
                command = command.with(words(line.substring(FLAGS_MARK.length())));
            }
        }
        return command.with(name).runIn(Files.createTempDirectory(scratch, name));
    }

    private static List<String> words(String flags) {
        return flags.isBlank() ? List.of() : List.of(flags.strip().split(" +"));
    }

    @Override
    public String toString() {
        return group + "/" + name;
    }
}
