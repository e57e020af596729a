package vm.loader.verify;

/** A fault in the method being verified. {@link Verifier} adds where it is. */
final class Rejection extends RuntimeException {
    private static final long serialVersionUID = 1;

    final Class<? extends LinkageError> guestError;
    final String reason;

    private Rejection(Class<? extends LinkageError> guestError, String headline, String reason) {
        super(headline, null, false, false);
        this.guestError = guestError;
        this.reason = reason;
    }

    static Rejection of(String headline) {
        return of(headline, "");
    }

    static Rejection of(String headline, String reason) {
        return new Rejection(VerifyError.class, headline, reason);
    }

    /** A fault of format that only shows once the code is read. */
    static Rejection malformed(String headline) {
        return new Rejection(ClassFormatError.class, headline, "");
    }

    static void unless(boolean condition, String headline) {
        if (!condition) {
            throw of(headline);
        }
    }
}
