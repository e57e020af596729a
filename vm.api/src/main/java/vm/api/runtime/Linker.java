package vm.api.runtime;

import org.jspecify.annotations.Nullable;
import vm.api.engine.Assumption;
import vm.api.model.GuestClass;
import vm.api.model.GuestField;
import vm.api.model.GuestMethod;

/**
 * Resolution by name rather than by pool index, and the VM's side of {@code java.lang.invoke}.
 *
 * <p>The kernel injects an int field {@code vmtarget} into {@code MemberName} and into {@code ResolvedMethodName}. Whoever
 * resolves a method's {@code MemberName} stores the method's {@link GuestMethod#id} there, and the {@code linkTo}
 * primitives call that. For a field it is free for the natives' own use.
 */
public interface Linker {
    /** Field lookup (JVMS 5.4.3.2), with no checks. */
    @Nullable
    GuestField findField(GuestClass owner, String name, String descriptor);

    /**
     * Method or interface method lookup (JVMS 5.4.3.3 and 5.4.3.4), as {@code owner} is a class or an interface, with no
     * checks. It finds the {@linkplain GuestMethod.HandlePrimitive handle primitives} under any descriptor, and other
     * signature-polymorphic methods under their declared one only.
     */
    @Nullable
    GuestMethod findMethod(GuestClass owner, String name, String descriptor);

    /** Throws unless {@code accessor} may use a method that it names through {@code owner} (JVMS 5.4.4). */
    void checkAccess(GuestThread thread, GuestClass accessor, GuestClass owner, GuestMethod method);

    /** Imposes the loader constraints (JVMS 5.3.4) for a member, with this descriptor, that one class uses in another. */
    void constrain(GuestThread thread, GuestClass user, GuestClass declarer, String name, String descriptor);

    /** Makes pending the error of a call for which {@link GuestClass#select} returned null. Throw the result. */
    GuestException selectionError(GuestThread thread, GuestClass receiver, GuestMethod resolved);

    /** Returns the one method that all loaded subtypes of {@code receiver} select, if there is one. Any host thread may ask. */
    @Nullable
    Assumption assumeSingleTarget(GuestClass receiver, GuestMethod resolved);

    /** The method of a resolved {@code MemberName}. */
    GuestMethod targetOf(int memberName);

    /** The static method that {@code invokeBasic} on this {@code MethodHandle} calls now. */
    GuestMethod entryOf(int methodHandle);
}
