package vm.natives.binding;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks an {@link vm.api.natives.Intrinsic}, which never throws or reaches a safepoint. Parameters are as for
 * {@link Native}, but every reference is a bare {@code int}. One that never declines serves as the native too.
 */
@Target(ElementType.METHOD)
@Retention(RetentionPolicy.SOURCE)
public @interface Intrinsify {
    /** As {@link Native#value}. */
    String[] value() default {};

    /** If true, the method returns a {@code long}: its result's slot bits, or {@code Intrinsic.DECLINED}. */
    boolean declines() default false;
}
