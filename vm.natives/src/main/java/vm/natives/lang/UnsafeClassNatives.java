package vm.natives.lang;

import java.lang.reflect.Modifier;
import org.jspecify.annotations.Nullable;
import vm.api.Vm;
import vm.api.memory.ObjectLayout;
import vm.api.model.GuestClass;
import vm.api.natives.Intrinsic;
import vm.api.runtime.Classes;
import vm.api.runtime.GuestThread;
import vm.api.runtime.Handle;
import vm.natives.binding.Intrinsify;
import vm.natives.binding.Native;
import vm.natives.binding.NativesOf;

/** The part of {@code Unsafe} that defines, initialises and instantiates classes. */
@NativesOf("jdk.internal.misc.Unsafe")
final class UnsafeClassNatives {
    private final Classes classes;

    UnsafeClassNatives(Vm vm) {
        this.classes = vm.classes();
    }

    @Native
    GuestClass defineClass0(
            GuestThread thread,
            @Nullable String name,
            Handle bytes,
            int offset,
            int length,
            Handle loader,
            Handle domain) {
        return ClassLoaderNatives.define(thread, loader, name, bytes.toBytes(offset, length), domain, null);
    }

    @Native
    boolean shouldBeInitialized0(GuestClass type) {
        return type.file() != null && !type.isInitialized();
    }

    @Native
    void ensureClassInitialized0(GuestThread thread, GuestClass type) {
        if (type.file() != null) {
            type.initialize(thread);
        }
    }

    @Intrinsify(value = "allocateInstance", declines = true)
    long allocateQuickly(GuestThread thread, int mirror) {
        GuestClass type = mirror == 0 ? null : classes.ofMirror(mirror);
        if (type == null || !type.allowsFastAllocation() || isMirrorClass(type)) {
            return Intrinsic.DECLINED;
        }
        long address = thread.allocator.tryAllocate(type.shape().instanceSize);
        return address == 0 ? Intrinsic.DECLINED : ObjectLayout.format(address, type.id());
    }

    @Native
    Handle allocateInstance(GuestThread thread, GuestClass type) throws InstantiationException, IllegalAccessException {
        if (type.file() == null || Modifier.isAbstract(type.accessFlags()) || type.isInterface()) {
            throw new InstantiationException(type.isPrimitive() ? null : type.javaName());
        }
        if (isMirrorClass(type)) {
            throw new IllegalAccessException(type.javaName());
        }
        return thread.handle(thread.vm().heap().newInstance(thread, type));
    }

    private static boolean isMirrorClass(GuestClass type) {
        return type.name().equals("java/lang/Class");
    }
}
