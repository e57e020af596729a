package vm.natives.binding;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a service of which each VM has one, made on first use and, if it is {@link AutoCloseable}, closed with the VM.
 * It is a public class with a public constructor that takes the {@link NativeContext} and runs no guest code.
 */
@Target(ElementType.TYPE)
@Retention(RetentionPolicy.SOURCE)
public @interface Shared {}
