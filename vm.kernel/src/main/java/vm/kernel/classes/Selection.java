package vm.kernel.classes;

import java.lang.reflect.Modifier;
import org.jspecify.annotations.Nullable;
import vm.api.model.GuestClass;
import vm.api.model.GuestMethod;
import vm.kernel.link.Lookup;

/** Overriding (JVMS 5.4.5) and method selection (JVMS 5.4.6). */
final class Selection {
    private Selection() {}

    /** Returns null if the call is in error. */
    static @Nullable GuestMethod select(GuestClass receiver, GuestMethod resolved) {
        for (GuestClass type = receiver; type != null; type = type.superclass()) {
            GuestMethod candidate = type.declaredMethod(resolved.name(), resolved.descriptor());
            if (candidate != null && (candidate.equals(resolved) || canOverride(candidate, resolved))) {
                boolean accessible =
                        !((RuntimeMethod) resolved).selectsOnlyPublic() || Modifier.isPublic(candidate.accessFlags());
                return accessible && !candidate.isAbstract() ? candidate : null;
            }
        }
        GuestMethod only = null;
        for (GuestMethod candidate : Lookup.maximallySpecific(receiver, resolved.name(), resolved.descriptor())) {
            if (!candidate.isAbstract()) {
                if (only != null) {
                    return null;
                }
                only = candidate;
            }
        }
        return only;
    }

    /** For two methods of the same name and descriptor. */
    static boolean canOverride(GuestMethod lower, GuestMethod upper) {
        if (((lower.accessFlags() | upper.accessFlags()) & (Modifier.STATIC | Modifier.PRIVATE)) != 0) {
            return false;
        }
        if ((upper.accessFlags() & (Modifier.PUBLIC | Modifier.PROTECTED)) != 0
                || lower.owner().sharesPackageWith(upper.owner())) {
            return true;
        }
        GuestClass between = lower.owner().superclass();
        for (; between != null && !between.equals(upper.owner()); between = between.superclass()) {
            GuestMethod middle = between.declaredMethod(upper.name(), upper.descriptor());
            if (middle != null && canOverride(middle, upper) && canOverride(lower, middle)) {
                return true;
            }
        }
        return false;
    }
}
