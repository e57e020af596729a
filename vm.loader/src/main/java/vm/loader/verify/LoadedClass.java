package vm.loader.verify;

import org.jspecify.annotations.Nullable;
import vm.api.classfile.ClassFile;

/** What the verifier needs to know of a class. Two are equal if they stand for the same class. */
public interface LoadedClass {
    /** With slashes. That of a hidden class differs from the one in its file. */
    String name();

    ClassFile file();

    @Nullable
    LoadedClass superclass();

    /** Whether both are in the same run-time package. */
    boolean sharesPackageWith(LoadedClass other);

    /** Loads a class through this one's loader, and throws whatever that does. */
    LoadedClass load(String name);

    /** Whether this one's loader gives a different class than {@code other} for that one's name. */
    boolean seesNamesakeOf(LoadedClass other);
}
