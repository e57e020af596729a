package vm.api.classfile;

import org.jspecify.annotations.Nullable;

/** A part of a class file that has attributes. */
public interface Attributed {
    /** A copy of the named attribute's body, or null. */
    byte @Nullable [] attribute(String name);

    /** The generic signature, if there is one. */
    @Nullable
    String signature();

    /** Whether there is a runtime-visible annotation of the type with this descriptor. */
    boolean hasAnnotation(String descriptor);
}
