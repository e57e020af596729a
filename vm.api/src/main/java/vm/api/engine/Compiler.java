package vm.api.engine;

import org.jspecify.annotations.Nullable;
import vm.api.model.GuestMethod;
import vm.api.runtime.GuestThread;

/**
 * Makes faster code for hot methods, and installs it in {@link GuestMethod#code}. Compiled code may leave for the
 * {@link Engine} at any time.
 *
 * <p>An engine adds one to {@link MethodProfile#invocations} on each entry and to {@link MethodProfile#backEdges} on each
 * backward branch taken. Whenever that count has reached its {@code next} limit in the profile it publishes its frame
 * and calls here; the compiler moves the limit. These calls may reach a safepoint, but throw no guest exception.
 */
public interface Compiler extends AutoCloseable {
    /** The caller goes on interpreting this invocation. */
    void methodIsHot(GuestThread thread, GuestMethod method);

    /**
     * Reports a hot loop whose header is at {@code bci}.
     *
     * @return code whose {@link Code#invoke} takes over the caller's neutral frame there, or null to go on interpreting
     */
    @Nullable
    Code loopIsHot(GuestThread thread, GuestMethod method, int bci);

    @Override
    default void close() {}
}
