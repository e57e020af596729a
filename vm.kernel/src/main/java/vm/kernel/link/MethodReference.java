package vm.kernel.link;

import org.jspecify.annotations.Nullable;
import vm.api.engine.LinkedCall;
import vm.api.model.GuestClass;
import vm.api.model.GuestMethod;

/**
 * A resolved method reference.
 *
 * @param named the class that the reference names
 * @param adapter for a signature-polymorphic method that the library links, the call that stands for it
 */
record MethodReference(
        GuestClass named, GuestMethod method, @Nullable LinkedCall adapter) {}
