package vm.api.plugin;

/** A user's mistake in assembling a VM. The message is one line that names the cause, and is all that the user sees. */
public final class ConfigurationException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public ConfigurationException(String message) {
        super(message);
    }
}
