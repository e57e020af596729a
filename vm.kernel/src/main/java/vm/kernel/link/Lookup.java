package vm.kernel.link;

import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import vm.api.model.GuestClass;
import vm.api.model.GuestField;
import vm.api.model.GuestMethod;

/** Finds members by name and descriptor (JVMS 5.4.3.2 to 5.4.3.4), with no checks. */
public final class Lookup {
    private static final int NATIVE_VARARGS = Modifier.NATIVE | 0x80;

    private Lookup() {}

    static @Nullable GuestField field(GuestClass type, String name, String descriptor) {
        for (GuestField field : type.fields()) {
            if (field.name().equals(name) && field.descriptor().equals(descriptor) && field.info() != null) {
                return field;
            }
        }
        for (GuestClass inherited : type.interfaces()) {
            GuestField found = field(inherited, name, descriptor);
            if (found != null) {
                return found;
            }
        }
        GuestClass above = type.superclass();
        return above == null ? null : field(above, name, descriptor);
    }

    static @Nullable GuestMethod method(GuestClass type, String name, String descriptor) {
        for (GuestClass at = type; at != null; at = at.superclass()) {
            GuestMethod found = at.declaredMethod(name, descriptor);
            // An interface sees only the public instance methods of Object.
            if (found != null
                    && (at == type
                            || !type.isInterface()
                            || (Modifier.isPublic(found.accessFlags()) && !found.isStatic()))) {
                return found;
            }
        }
        List<GuestMethod> inherited = maximallySpecific(type, name, descriptor);
        List<GuestMethod> defaults = concrete(inherited);
        return !defaults.isEmpty() ? defaults.get(0) : inherited.isEmpty() ? null : inherited.get(0);
    }

    /** The signature-polymorphic method of this name (JVMS 2.9.3) that a class declares or inherits. */
    static @Nullable GuestMethod polymorphic(GuestClass type, String name) {
        for (GuestClass at = type; at != null; at = at.superclass()) {
            if (at.name().equals("java/lang/invoke/MethodHandle") || at.name().equals("java/lang/invoke/VarHandle")) {
                for (GuestMethod method : at.methods()) {
                    if (isPolymorphic(method) && method.name().equals(name)) {
                        return method;
                    }
                }
            }
        }
        return null;
    }

    private static boolean isPolymorphic(GuestMethod method) {
        return (method.accessFlags() & NATIVE_VARARGS) == NATIVE_VARARGS;
    }

    /** The superinterface methods, neither private nor static, that no other such method overrides. */
    public static List<GuestMethod> maximallySpecific(GuestClass type, String name, String descriptor) {
        List<GuestMethod> found = new ArrayList<>();
        Set<GuestClass> seen = new HashSet<>();
        for (GuestClass at = type; at != null; at = at.superclass()) {
            collect(at, name, descriptor, seen, found);
        }
        return found;
    }

    private static void collect(
            GuestClass type, String name, String descriptor, Set<GuestClass> seen, List<GuestMethod> found) {
        for (GuestClass inherited : type.interfaces()) {
            if (seen.add(inherited)) {
                GuestMethod method = inherited.declaredMethod(name, descriptor);
                if (method == null || method.isStatic() || Modifier.isPrivate(method.accessFlags())) {
                    collect(inherited, name, descriptor, seen, found);
                } else {
                    addUnlessOverridden(method, found);
                }
            }
        }
    }

    private static void addUnlessOverridden(GuestMethod method, List<GuestMethod> found) {
        for (int i = found.size() - 1; i >= 0; i--) {
            GuestClass rival = found.get(i).owner();
            if (rival.isSubtypeOf(method.owner())) {
                return;
            } else if (method.owner().isSubtypeOf(rival)) {
                found.remove(i);
            }
        }
        found.add(method);
    }

    static List<GuestMethod> concrete(List<GuestMethod> methods) {
        List<GuestMethod> concrete = new ArrayList<>();
        for (GuestMethod method : methods) {
            if (!method.isAbstract()) {
                concrete.add(method);
            }
        }
        return concrete;
    }

    /** The nearest instance method in a class or its superclasses. */
    static @Nullable GuestMethod inClasses(GuestClass type, String name, String descriptor) {
        for (GuestClass at = type; at != null; at = at.superclass()) {
            GuestMethod found = at.declaredMethod(name, descriptor);
            if (found != null && !found.isStatic()) {
                return found;
            }
        }
        return null;
    }
}
