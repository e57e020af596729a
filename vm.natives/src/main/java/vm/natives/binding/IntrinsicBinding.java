package vm.natives.binding;

import org.jspecify.annotations.Nullable;

/** The superclass of the code that is generated for a class's {@link Intrinsify} methods. */
public abstract class IntrinsicBinding {
    /**
     * Makes the intrinsic for a name and descriptor. The result is declared as {@code Object} because the host's verifier
     * would otherwise load every intrinsic's class at once.
     */
    protected abstract @Nullable Object create(String key);
}
