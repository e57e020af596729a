package vm.kernel.link;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import vm.api.engine.LinkedCall;
import vm.api.engine.LinkedCall.Dispatch;
import vm.api.model.GuestClass;
import vm.api.model.GuestField;
import vm.api.model.GuestMethod;
import vm.kernel.classes.RuntimeMethod;

/** What each field and invoke instruction asks of its resolved member (JVMS 6.5). Failures are {@link Refusal}s. */
final class Instructions {
    static final int INVOKEDYNAMIC = 186;

    private static final int GETSTATIC = 178;
    private static final int PUTSTATIC = 179;
    private static final int PUTFIELD = 181;
    private static final int INVOKESPECIAL = 183;
    private static final int INVOKESTATIC = 184;
    private static final int INVOKEINTERFACE = 185;

    /** From this class-file version on, only initialisers may write final fields. */
    private static final int STRICT_FINALS_VERSION = 53;

    private Instructions() {}

    static GuestField checkField(GuestMethod user, int opcode, GuestField field) {
        boolean wantsStatic = opcode == GETSTATIC || opcode == PUTSTATIC;
        if (field.isStatic() != wantsStatic) {
            throw Refusal.incompatible("Expected " + describe(wantsStatic, " field ", field));
        }
        if (field.isFinal() && (opcode == PUTSTATIC || opcode == PUTFIELD)) {
            checkFinalWrite(user, field);
        }
        return field;
    }

    private static void checkFinalWrite(GuestMethod user, GuestField field) {
        String initializer = field.isStatic() ? "<clinit>" : "<init>";
        String culprit;
        if (field.owner() != user.owner()) {
            culprit = "class (" + user.owner() + ") than the field's declaring class";
        } else if (!user.name().equals(initializer)
                && Objects.requireNonNull(user.owner().file()).majorVersion() >= STRICT_FINALS_VERSION) {
            culprit = "method (" + user.name() + ") than the initializer method " + initializer + " ";
        } else {
            return;
        }
        throw Refusal.illegalAccess("Update to " + describe(field.isStatic(), " final field ", field)
                + " attempted from a different " + culprit);
    }

    private static String describe(boolean isStatic, String noun, GuestField field) {
        return (isStatic ? "static" : "non-static") + noun + field.owner() + "." + field.name();
    }

    static LinkedCall linkCall(GuestClass caller, int opcode, MethodReference reference) {
        GuestMethod method = reference.method();
        if (method.isStatic() != (opcode == INVOKESTATIC)) {
            String expectation = switch (opcode) {
                case INVOKESTATIC -> "Expected static method ";
                case INVOKESPECIAL, INVOKEINTERFACE -> "Expected instance not static method ";
                default -> "Expecting non-static method ";
            };
            throw Refusal.incompatible(expectation + Messages.quoted(method));
        }
        LinkedCall adapter = reference.adapter();
        int slots = method.argumentSlots();
        if (adapter != null) {
            return adapter;
        } else if (opcode == INVOKESTATIC) {
            return new LinkedCall(Dispatch.STATIC, method, slots, false, null, null);
        } else if (opcode == INVOKESPECIAL) {
            GuestClass required = caller.isInterface() && !method.isConstructor() ? caller : null;
            return new LinkedCall(
                    Dispatch.DIRECT, special(caller, reference.named(), method), slots, true, required, null);
        }
        Dispatch dispatch =
                method.isOverridable() && method.handlePrimitive() == null ? Dispatch.VIRTUAL : Dispatch.DIRECT;
        return opcode == INVOKEINTERFACE
                ? new LinkedCall(dispatch, method, slots, true, reference.named(), null)
                : new LinkedCall(dispatch, ((RuntimeMethod) method).throughClass(), slots, true, null, null);
    }

    private static GuestMethod special(GuestClass caller, GuestClass named, GuestMethod resolved) {
        if (resolved.isConstructor() || resolved.handlePrimitive() != null) {
            return resolved;
        }
        if (named.isInterface() && named != caller && !caller.interfaces().contains(named)) {
            throw Refusal.incompatible("Interface method reference: " + Messages.quoted(resolved)
                    + ", is in an indirect superinterface of " + caller);
        }
        GuestClass above = caller.superclass();
        GuestClass start = above != null && !named.isInterface() && above.isSubtypeOf(named) ? above : named;
        GuestMethod selected = start == named
                        && (resolved.owner() == named || !resolved.owner().isInterface())
                ? resolved
                : inherited(start, resolved);
        if (selected == null || selected.isAbstract()) {
            throw new Refusal(AbstractMethodError.class, Messages.quoted(selected == null ? resolved : selected));
        }
        return selected;
    }

    private static @Nullable GuestMethod inherited(GuestClass start, GuestMethod resolved) {
        String name = resolved.name();
        String descriptor = resolved.descriptor();
        GuestMethod declared = start.isInterface() ? null : Lookup.inClasses(start, name, descriptor);
        if (declared != null) {
            return declared;
        }
        List<GuestMethod> defaults = Lookup.concrete(Lookup.maximallySpecific(start, name, descriptor));
        if (defaults.size() > 1) {
            throw Refusal.incompatible(Messages.conflict(defaults));
        }
        return defaults.isEmpty() ? null : defaults.get(0);
    }
}
