package vm.natives.binding;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a class whose {@link Native} and {@link Intrinsify} methods serve one class of the JDK. A VM makes an instance
 * when it first needs a native, and another when it first needs an intrinsic.
 *
 * <p>The constructor may take, in any order: the {@link NativeContext}, the {@code Vm}, the {@code GuestClass} that is
 * served, and {@link Shared} services. It must not run guest code.
 */
@Target(ElementType.TYPE)
@Retention(RetentionPolicy.SOURCE)
public @interface NativesOf {
    /** The binary name of the JDK's class. */
    String value();
}
