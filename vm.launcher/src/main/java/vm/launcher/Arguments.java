package vm.launcher;

import java.io.PrintStream;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;
import vm.api.plugin.ConfigurationException;

/** The words of a command line. An {@code @argfile} is read only when its turn comes, so the program's own stay as typed. */
final class Arguments {
    /** {@code bin/tenon} hides {@code java}'s variables from the host, and passes them under this prefix instead. */
    private static final String ENVIRONMENT_PREFIX = "tenon.env.";

    private final Deque<String> typed;
    private final Deque<String> fromFile = new ArrayDeque<>();
    private boolean readsFiles = true;

    Arguments(List<String> typed) {
        this.typed = new ArrayDeque<>(typed);
    }

    /**
     * The typed words, after the flags of the environment variables that {@code java} reads. {@code bin/tenon} puts an
     * empty word first, which is dropped.
     */
    static Arguments withEnvironment(List<String> typed, PrintStream err) {
        List<String> words = new ArrayList<>();
        for (String variable : List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS")) {
            String flags = System.getProperty(ENVIRONMENT_PREFIX + variable);
            if (flags != null) {
                err.println("Picked up " + variable + ": " + flags);
                words.addAll(ArgumentFile.split(flags));
            }
        }
        boolean isShielded = !typed.isEmpty() && typed.getFirst().isEmpty();
        words.addAll(isShielded ? typed.subList(1, typed.size()) : typed);
        return new Arguments(words);
    }

    /** The next word, or null at the end. */
    @Nullable
    String next() {
        while (fromFile.isEmpty()) {
            String word = typed.poll();
            if (word == null || !readsFiles || word.length() < 2 || word.charAt(0) != '@') {
                return word;
            }
            if (word.charAt(1) == '@') {
                return word.substring(1);
            }
            fromFile.addAll(ArgumentFile.split(TextFile.read(Path.of(word.substring(1)), "argument file")));
        }
        return fromFile.poll();
    }

    /** The next word, as the value that a flag needs. */
    String valueOf(String flag) {
        String value = next();
        if (value == null || value.startsWith("-")) {
            throw new ConfigurationException(flag + " needs a value");
        }
        return value;
    }

    void stopReadingFiles() {
        readsFiles = false;
    }

    /** All the words that are left, untouched. */
    List<String> rest() {
        List<String> rest = new ArrayList<>(fromFile);
        rest.addAll(typed);
        return rest;
    }
}
