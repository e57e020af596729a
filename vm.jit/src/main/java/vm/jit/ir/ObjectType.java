package vm.jit.ir;

import java.lang.reflect.Modifier;
import org.jspecify.annotations.Nullable;
import vm.api.classfile.Descriptors;
import vm.api.model.GuestClass;

/** What is known of the class of an object, should the reference not be null. */
public record ObjectType(@Nullable GuestClass bound, boolean isExact) {
    public static final ObjectType UNKNOWN = new ObjectType(null, false);

    public static ObjectType exactly(GuestClass type) {
        return new ObjectType(type, true);
    }

    public static ObjectType subtypeOf(GuestClass type) {
        return new ObjectType(type, hasNoSubtypes(type));
    }

    /** The type of a field, an argument or a result. The verifier does not check interfaces, so they tell nothing. */
    public static ObjectType declared(@Nullable GuestClass type) {
        return type == null || elementOf(type).isInterface() ? UNKNOWN : subtypeOf(type);
    }

    /** The same for a descriptor in a class, if its loader knows the type already. */
    public static ObjectType declared(GuestClass user, String descriptor) {
        return declared(user.namespace().find(Descriptors.className(descriptor)));
    }

    public @Nullable GuestClass exact() {
        return isExact ? bound : null;
    }

    public boolean isSubtypeOf(GuestClass type) {
        return bound != null && bound.isSubtypeOf(type);
    }

    /** The more telling of two types of one object. */
    public ObjectType and(ObjectType other) {
        if (isExact || other.bound == null) {
            return this;
        }
        return other.isExact || bound == null || other.bound.isSubtypeOf(bound) || bound.isInterface() ? other : this;
    }

    /** The type of a value that has either of two. */
    public ObjectType or(ObjectType other) {
        if (bound == null || other.bound == null) {
            return UNKNOWN;
        }
        if (bound.equals(other.bound)) {
            return isExact ? other : this;
        }
        return other.isSubtypeOf(bound)
                ? subtypeOf(bound)
                : isSubtypeOf(other.bound) ? subtypeOf(other.bound) : UNKNOWN;
    }

    private static boolean hasNoSubtypes(GuestClass type) {
        GuestClass element = elementOf(type);
        return element.isPrimitive() || Modifier.isFinal(element.accessFlags());
    }

    private static GuestClass elementOf(GuestClass type) {
        GuestClass component = type.componentType();
        return component == null ? type : elementOf(component);
    }
}
