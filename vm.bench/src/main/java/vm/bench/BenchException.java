package vm.bench;

/** A mistake on the command line, or a run that failed. The message is all that the user sees. */
final class BenchException extends RuntimeException {
    private static final long serialVersionUID = 1;

    BenchException(String message) {
        super(message);
    }
}
