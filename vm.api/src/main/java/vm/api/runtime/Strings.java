package vm.api.runtime;

import org.jspecify.annotations.Nullable;

/** Converts between host and guest strings, and keeps the table of interned ones. */
public interface Strings {
    /** Gives a null handle for null. */
    Handle toGuest(GuestThread thread, @Nullable String text);

    /** Reads a guest string that is not null. */
    String toHost(int string);

    /** Throws the guest's {@code NullPointerException} for null. */
    default String toHost(Handle string) {
        return toHost(string.nonNull());
    }

    default @Nullable String toHostOrNull(Handle string) {
        return string.isNull() ? null : toHost(string.ref());
    }

    /** The one guest string with this text that {@code ldc} gives too. */
    Handle intern(GuestThread thread, String text);

    /** {@code String.intern}. */
    Handle intern(GuestThread thread, Handle string);
}
