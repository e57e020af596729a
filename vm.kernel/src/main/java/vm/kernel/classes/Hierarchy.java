package vm.kernel.classes;

import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.lang.reflect.Modifier;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import vm.api.engine.Assumption;
import vm.api.model.GuestClass;
import vm.api.model.GuestMethod;

/** Class hierarchy analysis: which concrete classes each type has, and what compilers have assumed about them. */
@Singleton
public final class Hierarchy {
    /** Array classes, which are not tracked, are subtypes of these. */
    private static final Set<String> ARRAY_SUPERTYPES =
            Set.of("java/lang/Object", "java/lang/Cloneable", "java/io/Serializable");

    private final Map<GuestClass, Set<GuestClass>> concreteSubtypes = new HashMap<>();
    private final Map<GuestClass, Map<GuestMethod, Assumption>> assumptions = new HashMap<>();

    @Inject
    Hierarchy() {}

    public synchronized @Nullable Assumption assumeSingleTarget(GuestClass receiver, GuestMethod resolved) {
        if (ARRAY_SUPERTYPES.contains(receiver.name()) || receiver.isArray()) {
            return null;
        }
        Assumption known = assumptions.getOrDefault(receiver, Map.of()).get(resolved);
        if (known != null) {
            return known.holds ? known : null;
        }
        GuestMethod target = isConcrete(receiver) ? receiver.select(resolved) : null;
        if (target == null && isConcrete(receiver)) {
            return null;
        }
        for (GuestClass subtype : concreteSubtypes.getOrDefault(receiver, Set.of())) {
            GuestMethod selected = subtype.select(resolved);
            if (selected == null || (target != null && !selected.equals(target))) {
                return null;
            }
            target = selected;
        }
        if (target == null) {
            return null;
        }
        Assumption assumption = new Assumption(target);
        assumptions.computeIfAbsent(receiver, _ -> new HashMap<>()).put(resolved, assumption);
        return assumption;
    }

    /** Returns whether the new class has broken an assumption. */
    synchronized boolean add(RuntimeClass type) {
        if (!isConcrete(type)) {
            return false;
        }
        boolean broke = false;
        for (RuntimeClass supertype : type.supertypes()) {
            if (!ARRAY_SUPERTYPES.contains(supertype.name())) {
                concreteSubtypes
                        .computeIfAbsent(supertype, _ -> new HashSet<>())
                        .add(type);
                for (var entry : assumptions.getOrDefault(supertype, Map.of()).entrySet()) {
                    Assumption assumption = entry.getValue();
                    if (assumption.holds && !assumption.target.equals(type.select(entry.getKey()))) {
                        assumption.holds = false;
                        broke = true;
                    }
                }
            }
        }
        return broke;
    }

    synchronized void remove(RuntimeClass type) {
        concreteSubtypes.remove(type);
        assumptions.remove(type);
        for (RuntimeClass supertype : type.supertypes()) {
            if (concreteSubtypes.get(supertype) instanceof Set<GuestClass> subtypes) {
                subtypes.remove(type);
            }
            if (assumptions.get(supertype) instanceof Map<GuestMethod, Assumption> made) {
                made.values().removeIf(assumption -> {
                    boolean gone = assumption.target.owner().equals(type);
                    assumption.holds &= !gone;
                    return gone;
                });
            }
        }
    }

    private static boolean isConcrete(GuestClass type) {
        return !type.isInterface() && !Modifier.isAbstract(type.accessFlags());
    }
}
