package vm.api.model;

import java.lang.reflect.Modifier;
import java.util.List;
import org.jspecify.annotations.Nullable;
import vm.api.classfile.ClassFile;
import vm.api.engine.RuntimePool;
import vm.api.gc.Shape;
import vm.api.runtime.GuestThread;
import vm.api.runtime.Root;

/**
 * A class, interface, array class or primitive type in one VM's method area. Only the kernel extends this. Methods that
 * take a thread may run guest code, reach a safepoint and throw; the others do none of these, and suit any host thread.
 */
public abstract class GuestClass {
    /** The stages of JVMS 5.3 to 5.5. */
    public enum State {
        LOADED,
        LINKED,
        INITIALIZING,
        INITIALIZED,
        FAILED,
        UNLOADED
    }

    /** What its objects' headers hold. */
    public abstract int id();

    /** With slashes: {@code java/lang/String}, {@code [I}, {@code int}, or {@code a/B+0x1234} for a hidden class. */
    public abstract String name();

    /** What {@code Class.getName} returns. */
    public abstract String javaName();

    /** With slashes; that of the element for an array. */
    public abstract String packageName();

    /** The flags in the class file's header. */
    public abstract int accessFlags();

    /** {@link Kind#REFERENCE} for all but primitive types. */
    public abstract Kind kind();

    /** Null for {@code Object} and primitives; {@code Object} for interfaces and arrays. */
    public abstract @Nullable GuestClass superclass();

    /** Direct superinterfaces. */
    public abstract List<GuestClass> interfaces();

    /** Null unless this is an array class. */
    public abstract @Nullable GuestClass componentType();

    public abstract GuestClass arrayClass(GuestThread thread);

    /** The array class, if it has been made. */
    public abstract @Nullable GuestClass peekArrayClass();

    /** That of its defining loader. */
    public abstract Namespace namespace();

    public abstract GuestModule module();

    /** Null for array classes and primitives. */
    public abstract @Nullable ClassFile file();

    /** Throws for array classes and primitives, which have none. */
    public abstract RuntimePool pool();

    public abstract boolean isHidden();

    /** Whether it can ever be unloaded. */
    public abstract boolean isUnloadable();

    public abstract GuestClass nestHost(GuestThread thread);

    public abstract Shape shape();

    /** Its {@code Class} object. */
    public abstract Root mirror();

    /** The object whose fields are this class's statics, at {@link GuestField#offset}. Throws if it declares none. */
    public abstract Root statics();

    /** Keeps an object alive, and tracks it, for as long as this class is loaded. The caller must not be safe. */
    public abstract Root retain(int ref);

    /** Declared fields in class-file order, so that {@link GuestField#slot} indexes them; then any that the VM injects. */
    public abstract List<GuestField> fields();

    /** Declared methods in class-file order, so that {@link GuestMethod#slot} indexes them. */
    public abstract List<GuestMethod> methods();

    public abstract @Nullable GuestMethod declaredMethod(String name, String descriptor);

    /** A field that the VM relies on, declared here or in a superclass. Slow, and throws if there is none. */
    public abstract GuestField field(String name);

    /** A method that the VM relies on, declared here or in a superclass. Throws if there is none. */
    public abstract GuestMethod method(String name, String descriptor);

    /** The test behind {@code instanceof}, {@code checkcast} and {@code aastore}. */
    public abstract boolean isSubtypeOf(GuestClass other);

    /**
     * Selects the method that a virtual or interface call of {@code resolved} runs on an object of this class (JVMS
     * 5.4.6). Returns null if the call is in error; {@link vm.api.runtime.Linker#selectionError} then says which.
     */
    public abstract @Nullable GuestMethod select(GuestMethod resolved);

    public abstract State state();

    public abstract boolean isInitialized();

    /** Verifies and prepares it, if that has not happened. */
    public abstract void link(GuestThread thread);

    /**
     * Initialises it (JVMS 5.5). This returns early if the same thread is already doing so, so a caller may drop its
     * check only once {@link #isInitialized} holds.
     */
    public abstract void initialize(GuestThread thread);

    /**
     * Whether an engine may make an instance by itself, from the thread's allocator: the class is initialised, concrete
     * and has no finalizer. Once true it stays true.
     */
    public abstract boolean allowsFastAllocation();

    public final boolean isInterface() {
        return Modifier.isInterface(accessFlags());
    }

    public final boolean isArray() {
        return componentType() != null;
    }

    public final boolean isPrimitive() {
        return kind() != Kind.REFERENCE;
    }

    /** Whether both are in one run-time package: the same package name and the same defining loader (JVMS 5.3). */
    public final boolean sharesPackageWith(GuestClass other) {
        return namespace().equals(other.namespace()) && packageName().equals(other.packageName());
    }

    /** Its field descriptor. */
    public final String descriptor() {
        return isPrimitive() ? String.valueOf(kind().letter()) : isArray() ? name() : "L" + name() + ";";
    }

    @Override
    public final String toString() {
        return javaName();
    }
}
