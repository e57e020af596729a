package vm.api.loading;

/** A class file is rejected. The guest gets an error of the given class with this message. */
public final class BadClassException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final Class<? extends LinkageError> guestError;

    public BadClassException(Class<? extends LinkageError> guestError, String message) {
        super(message);
        this.guestError = guestError;
    }

    public Class<? extends LinkageError> guestError() {
        return guestError;
    }
}
