package vm.natives.binding;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks the implementation of a native method. Its parameters are the {@code GuestThread} and the receiver, each only if
 * it is wanted, and then the JDK method's own.
 *
 * <p>A primitive keeps its type, and a {@code Handle} stands for any reference. A parameter may also be a {@code String},
 * {@code GuestClass}, {@code List<String>} or {@code byte[]} (a copy); null then gives the guest a
 * {@code NullPointerException} unless the type is {@code @Nullable}. A result may be any of those, a
 * {@code List<GuestClass>}, any array of primitives, or null.
 *
 * <p>An exception that the {@code throws} clause covers reaches the guest as the same class, with the same message.
 */
@Target(ElementType.METHOD)
@Retention(RetentionPolicy.SOURCE)
public @interface Native {
    /** The JDK's methods, if not the one of the same name. A name may go on with the start of a descriptor. */
    String[] value() default {};
}
