package vm.api.loading;

import org.jspecify.annotations.Nullable;
import vm.api.model.GuestClass;
import vm.api.runtime.Handle;

/**
 * A request to define a class.
 *
 * @param name with slashes: the name that the class file must have, or null for any. A hidden class is named after it
 * @param source where the bytes came from, for {@code -verbose:class}
 * @param trusted whether the bytes are the JDK's own, so that format checks and verification are skipped
 * @param hidden null for an ordinary class
 */
public record Definition(
        @Nullable String name,
        byte[] bytes,
        String source,
        boolean trusted,
        @Nullable Handle protectionDomain,
        @Nullable Hidden hidden) {
    /**
     * What is special about a hidden class.
     *
     * @param nestHost the host of the nest that it joins, if any
     * @param strong whether it stays loaded as long as its loader
     * @param privileged whether annotations meant for the VM count
     */
    public record Hidden(@Nullable GuestClass nestHost, boolean strong, boolean privileged, Handle classData) {}
}
