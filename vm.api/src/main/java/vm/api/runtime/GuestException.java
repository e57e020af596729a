package vm.api.runtime;

/**
 * Unwinds host code while a guest exception is {@linkplain GuestThread#exception pending}. It carries nothing. Host code
 * that catches it and carries on must {@linkplain GuestThread#takeException take} the guest's exception.
 */
public final class GuestException extends RuntimeException {
    private static final long serialVersionUID = 1;

    @SuppressWarnings("StaticAssignmentOfThrowable") // It has no stack trace and no state.
    public static final GuestException PENDING = new GuestException();

    private GuestException() {
        super("a guest exception is pending", null, false, false);
    }
}
