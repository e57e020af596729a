package vm.kernel.link;

import java.lang.reflect.Modifier;
import org.jspecify.annotations.Nullable;
import vm.api.model.GuestClass;
import vm.api.model.GuestField;
import vm.api.model.GuestMethod;
import vm.api.model.GuestModule;
import vm.api.runtime.Faults;
import vm.api.runtime.GuestThread;
import vm.kernel.boot.Kernel;
import vm.kernel.classes.RuntimeClass;

/** Access control (JVMS 5.4.4). A failed check throws a {@link Refusal}. The JDK's own classes are not checked. */
final class Access {
    private Access() {}

    static void checkClass(Kernel kernel, GuestClass accessor, GuestClass target) {
        GuestClass element = target;
        while (element.componentType() instanceof GuestClass component) {
            element = component;
        }
        if (isTrusted(accessor) || element.isPrimitive() || accessor.sharesPackageWith(element)) {
            return;
        }
        if (!Modifier.isPublic(element.accessFlags())) {
            throw Refusal.illegalAccess("failed to access class " + element + " from class " + accessor + " ("
                    + Faults.whereBothAre(element, accessor) + ")");
        }
        String obstacle = moduleObstacle(kernel, accessor, element);
        if (obstacle != null) {
            throw Refusal.illegalAccess(obstacle);
        }
    }

    static void checkSupertype(Kernel kernel, GuestClass accessor, GuestClass target, String role) {
        if (isTrusted(accessor) || accessor.sharesPackageWith(target)) {
            return;
        }
        if (!Modifier.isPublic(target.accessFlags())) {
            boolean isAbstract = !target.isInterface() && Modifier.isAbstract(target.accessFlags());
            throw Refusal.illegalAccess("class " + accessor + " cannot access its " + (isAbstract ? "abstract " : "")
                    + role + " " + target + " (" + Faults.whereBothAre(accessor, target) + ")");
        }
        String obstacle = moduleObstacle(kernel, accessor, target);
        if (obstacle != null) {
            throw Refusal.illegalAccess(role + (target.isInterface() ? "" : " access") + " check failed: " + obstacle);
        }
    }

    private static @Nullable String moduleObstacle(Kernel kernel, GuestClass accessor, GuestClass target) {
        GuestModule from = accessor.module();
        GuestModule to = target.module();
        String reason;
        if (from.equals(to)) {
            return null;
        } else if (!kernel.modules().canRead(from, to)) {
            reason = describe(from) + " does not read " + describe(to);
        } else if (!kernel.modules().exports(to, target.packageName(), from)) {
            reason = describe(to) + " does not export " + target.packageName().replace('/', '.') + " to "
                    + describe(from);
        } else {
            return null;
        }
        return "class " + accessor + " (in " + describe(from) + ") cannot access class " + target + " (in "
                + describe(to) + ") because " + reason;
    }

    private static String describe(GuestModule module) {
        return module.name() != null
                ? "module " + module.name()
                : "unnamed module @0x" + Integer.toHexString(System.identityHashCode(module));
    }

    static void checkField(@Nullable GuestThread thread, GuestClass accessor, GuestClass named, GuestField field) {
        if (!allows(thread, accessor, named, field.owner(), field.accessFlags())) {
            throw denial(accessor, field.owner(), field.accessFlags(), "field " + field.owner() + "." + field.name());
        }
    }

    static void checkMethod(@Nullable GuestThread thread, GuestClass accessor, GuestClass named, GuestMethod method) {
        boolean clonesArray = named.isArray() && method.name().equals("clone");
        if (!clonesArray && !allows(thread, accessor, named, method.owner(), method.accessFlags())) {
            throw denial(accessor, method.owner(), method.accessFlags(), "method " + Messages.quoted(method));
        }
    }

    private static Refusal denial(GuestClass accessor, GuestClass declarer, int flags, String member) {
        return Refusal.illegalAccess("class " + accessor + " tried to access "
                + (Modifier.isAbstract(flags) ? "abstract " : "")
                + (Modifier.isProtected(flags) ? "protected " : Modifier.isPrivate(flags) ? "private " : "")
                + member + " (" + Faults.whereBothAre(accessor, declarer) + ")");
    }

    private static boolean allows(
            @Nullable GuestThread thread, GuestClass accessor, GuestClass named, GuestClass declarer, int flags) {
        if (Modifier.isPublic(flags) || accessor == declarer || isTrusted(accessor)) {
            return true;
        } else if (Modifier.isPrivate(flags)) {
            return nestHost(thread, accessor) == nestHost(thread, declarer);
        }
        return accessor.sharesPackageWith(declarer)
                || (Modifier.isProtected(flags)
                        && accessor.isSubtypeOf(declarer)
                        && (Modifier.isStatic(flags) || named.isSubtypeOf(accessor) || accessor.isSubtypeOf(named)));
    }

    private static GuestClass nestHost(@Nullable GuestThread thread, GuestClass type) {
        GuestClass known = ((RuntimeClass) type).peekNestHost();
        return known != null ? known : type.nestHost(Refusal.unlessPeeking(thread));
    }

    private static boolean isTrusted(GuestClass type) {
        return ((RuntimeClass) type).isTrusted();
    }
}
