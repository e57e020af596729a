package vm.natives.lang;

import org.jspecify.annotations.Nullable;
import vm.api.Vm;
import vm.api.loading.Definition;
import vm.api.memory.Memory;
import vm.api.model.GuestClass;
import vm.api.runtime.Classes;
import vm.api.runtime.GuestThread;
import vm.api.runtime.Handle;
import vm.natives.binding.Native;
import vm.natives.binding.NativesOf;

@NativesOf("java.lang.ClassLoader")
final class ClassLoaderNatives {
    private static final int NESTMATE = 1;
    private static final int HIDDEN = 2;
    private static final int STRONG = 4;
    private static final int VM_ANNOTATIONS = 8;

    private final Classes classes;
    private final AssertionFlags assertions;

    ClassLoaderNatives(Vm vm, AssertionFlags assertions) {
        this.classes = vm.classes();
        this.assertions = assertions;
    }

    /** Serves {@code Lookup.defineClass} and {@code defineHiddenClass}. */
    @Native
    GuestClass defineClass0(
            GuestThread thread,
            Handle loader,
            GuestClass lookup,
            @Nullable String name,
            Handle bytes,
            int offset,
            int length,
            Handle protectionDomain,
            boolean initialize,
            int flags,
            Handle classData) {
        Definition.Hidden hidden = (flags & HIDDEN) == 0
                ? null
                : new Definition.Hidden(
                        (flags & NESTMATE) == 0 ? null : lookup.nestHost(thread),
                        (flags & STRONG) != 0,
                        (flags & VM_ANNOTATIONS) != 0,
                        classData);
        // Only the JDK has a lookup in a boot module, and it spins many classes for method handles.
        boolean trusted = loader.isNull() && lookup.module().name() != null;
        Definition definition = new Definition(
                internal(name), bytes.toBytes(offset, length), lookup.javaName(), trusted, protectionDomain, hidden);
        GuestClass type = classes.define(thread, classes.namespaceOf(thread, loader), definition);
        // Nothing else keeps a hidden class loaded yet.
        thread.handle(type.mirror());
        if (initialize) {
            type.initialize(thread);
        } else {
            type.link(thread);
        }
        return type;
    }

    @Native
    GuestClass defineClass1(
            GuestThread thread,
            Handle loader,
            @Nullable String name,
            Handle bytes,
            int offset,
            int length,
            Handle protectionDomain,
            @Nullable String source) {
        return define(thread, loader, name, bytes.toBytes(offset, length), protectionDomain, source);
    }

    @Native
    GuestClass defineClass2(
            GuestThread thread,
            Handle loader,
            @Nullable String name,
            Handle directBuffer,
            int offset,
            int length,
            Handle protectionDomain,
            @Nullable String source) {
        byte[] bytes = new byte[length];
        Memory.copyToHost(directBuffer.getLong(directBuffer.type().field("address")) + offset, bytes, 0, length);
        return define(thread, loader, name, bytes, protectionDomain, source);
    }

    static GuestClass define(
            GuestThread thread,
            Handle loader,
            @Nullable String name,
            byte[] bytes,
            Handle protectionDomain,
            @Nullable String source) {
        Classes classes = thread.vm().classes();
        String origin = source == null ? "__JVM_DefineClass__" : source;
        Definition definition = new Definition(internal(name), bytes, origin, false, protectionDomain, null);
        return classes.define(thread, classes.namespaceOf(thread, loader), definition);
    }

    @Native
    @Nullable
    GuestClass findBootstrapClass(GuestThread thread, @Nullable String name) {
        String internal = internal(name);
        return internal == null || !ClassNames.isWellFormed(internal)
                ? null
                : classes.tryLoad(thread, classes.bootNamespace(), internal);
    }

    @Native
    @Nullable
    GuestClass findLoadedClass0(GuestThread thread, Handle self, @Nullable String name) {
        return name == null ? null : classes.namespaceOf(thread, self).find(ClassNames.withSlashes(name));
    }

    @Native
    Handle retrieveDirectives(GuestThread thread) {
        return assertions.toDirectives(thread);
    }

    private static @Nullable String internal(@Nullable String name) {
        return name == null ? null : ClassNames.withSlashes(name);
    }
}
