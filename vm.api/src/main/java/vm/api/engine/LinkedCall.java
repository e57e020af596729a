package vm.api.engine;

import org.jspecify.annotations.Nullable;
import vm.api.model.GuestClass;
import vm.api.model.GuestMethod;
import vm.api.runtime.Root;

/**
 * How to carry out an invoke instruction. {@code invokedynamic} and signature-polymorphic calls come out as ordinary ones.
 *
 * @param method the method to call or, under {@link Dispatch#VIRTUAL}, to {@linkplain GuestClass#select select} by
 * @param stackSlots the slots that the instruction pops, receiver included. The result's kind is the one in the
 *     instruction's own descriptor, which a linked method may not share if that is {@code void}
 * @param checksReceiver whether the first argument must be checked for null
 * @param requiredInterface if not null, an interface that the receiver must implement, or else
 *     {@link vm.api.runtime.Faults#notImplemented} is thrown. The verifier does not check this
 * @param appendix if not null, one more argument, after those from the stack
 */
public record LinkedCall(
        Dispatch dispatch,
        GuestMethod method,
        int stackSlots,
        boolean checksReceiver,
        @Nullable GuestClass requiredInterface,
        @Nullable Root appendix) {
    /** How the method to run is found. */
    public enum Dispatch {
        /** It is {@code method}, whose class the caller must initialise. */
        STATIC,
        /** It is {@code method}. */
        DIRECT,
        /** The receiver's class selects it. */
        VIRTUAL
    }
}
