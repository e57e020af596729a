package vm.api.loading;

import java.util.List;
import org.jspecify.annotations.Nullable;
import vm.api.classfile.ClassFile;
import vm.api.model.GuestClass;
import vm.api.model.Namespace;
import vm.api.runtime.GuestThread;

/**
 * Finds class files, reads them and judges them. The kernel keeps the dictionaries, makes array classes, lays classes
 * out and links them. Every method may be called by many threads at once.
 */
public interface ClassLoading extends AutoCloseable {
    /**
     * Finds a class that a namespace does not know yet, by delegating to the guest's loader or by reading a class file
     * and passing it to {@link vm.api.runtime.Classes#define}. The kernel checks the name and records the result.
     *
     * @param name with slashes, and not an array's
     * @return null if the VM's own sources lack the class; what a guest loader throws is left to propagate
     */
    @Nullable
    GuestClass load(GuestThread thread, Namespace namespace, String name);

    /**
     * Parses a class file and checks its format (JVMS 4.8).
     *
     * @param expectedName for messages only
     * @param trusted true for the JDK's own boot classes, which need no checks
     * @throws BadClassException if it is malformed, or of a version that is not supported
     */
    ClassFile parse(byte[] bytes, @Nullable String expectedName, boolean trusted);

    /**
     * Verifies a class that is not trusted (JVMS 4.10), before any of its code runs. May load other classes.
     *
     * @throws BadClassException if it fails
     */
    void verify(GuestThread thread, GuestClass type);

    /** Where the VM's own sources keep a package (with slashes) of which a class is loaded: {@code jrt:/java.base}, say. */
    @Nullable
    String bootPackageLocation(String packageName);

    /** The packages for which {@link #bootPackageLocation} has an answer. */
    List<String> bootPackages();

    @Override
    default void close() {}
}
