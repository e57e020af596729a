package vm.api.model;

import java.lang.reflect.Modifier;
import org.jspecify.annotations.Nullable;
import vm.api.classfile.FieldInfo;

/** A field with its place in memory. Only the kernel implements this. */
public interface GuestField {
    GuestClass owner();

    /** Its index in {@link GuestClass#fields}. */
    int slot();

    String name();

    String descriptor();

    Kind kind();

    int accessFlags();

    /** Bytes from the start of an instance or, for a static field, of {@link GuestClass#statics}. */
    int offset();

    /** Null for a field that the VM injects, which reflection must not show. */
    @Nullable
    FieldInfo info();

    /** Whether it is final and reflection cannot change it: a static, or a field of a record or hidden class. */
    boolean isTrustedFinal();

    /** Whether it is marked {@code @Stable} in a class that is entitled to that. */
    boolean isStable();

    default boolean isStatic() {
        return Modifier.isStatic(accessFlags());
    }

    default boolean isFinal() {
        return Modifier.isFinal(accessFlags());
    }

    default boolean isVolatile() {
        return Modifier.isVolatile(accessFlags());
    }
}
