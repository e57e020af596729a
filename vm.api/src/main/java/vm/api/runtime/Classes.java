package vm.api.runtime;

import org.jspecify.annotations.Nullable;
import vm.api.loading.Definition;
import vm.api.model.GuestClass;
import vm.api.model.GuestMethod;
import vm.api.model.Kind;
import vm.api.model.Namespace;

/** The method area: loading (JVMS 5.3), and the way from guest objects back to classes. Names use slashes. */
public interface Classes {
    Namespace bootNamespace();

    /** The namespace of a {@code ClassLoader}, or the boot one for a null handle. */
    Namespace namespaceOf(GuestThread thread, Handle loader);

    /**
     * Loads a class or array class through a namespace, as {@code Class.forName} does. Returns null if the VM's own
     * sources lack it; a guest loader's {@code ClassNotFoundException} propagates.
     */
    @Nullable
    GuestClass tryLoad(GuestThread thread, Namespace namespace, String name);

    /** The same as resolution does it, so that a missing class gives {@code NoClassDefFoundError}. */
    GuestClass load(GuestThread thread, Namespace namespace, String name);

    /** Like {@link #load}, for a field descriptor or {@code V}. */
    GuestClass loadType(GuestThread thread, Namespace namespace, String descriptor);

    /** Loads a class of the JDK that the VM relies on. It is not initialised. */
    default GuestClass boot(GuestThread thread, String name) {
        return load(thread, bootNamespace(), name);
    }

    /**
     * Derives a class from a class file (JVMS 5.3.5), loading its supertypes. A second definition of a name gives
     * {@code LinkageError}, except that when threads race in {@link vm.api.loading.ClassLoading#load} for the boot
     * namespace, all get the first.
     */
    GuestClass define(GuestThread thread, Namespace namespace, Definition definition);

    GuestClass primitive(Kind kind);

    GuestClass primitiveArray(Kind kind);

    /** The class that a {@code Class} object, not null, stands for. */
    GuestClass ofMirror(int mirror);

    default GuestClass ofMirror(Handle mirror) {
        return ofMirror(mirror.nonNull());
    }

    /** The method with this {@link GuestMethod#id}. */
    GuestMethod method(int id);

    Statistics statistics();

    /** Classes loaded and unloaded since the start, and the class-file bytes of those that are loaded now. */
    record Statistics(long loaded, long unloaded, long bytes) {}
}
