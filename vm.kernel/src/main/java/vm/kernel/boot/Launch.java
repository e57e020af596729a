package vm.kernel.boot;

import java.util.List;

/**
 * A program to run. The properties that go with the mode, such as {@code java.class.path} for a jar, are the caller's to set.
 *
 * @param what a class name, a jar's path, {@code module[/class]} or a source file's path; unused for the version modes
 */
public record Launch(Mode mode, String what, List<String> arguments) {
    /** What {@code what} names. */
    public enum Mode {
        CLASS,
        JAR,
        MODULE,
        SOURCE,
        /** Prints the library's version text to stderr, as {@code java -version} does. */
        VERSION,
        /** The same to stdout, as {@code java --version} does. */
        VERSION_TO_STDOUT
    }
}
