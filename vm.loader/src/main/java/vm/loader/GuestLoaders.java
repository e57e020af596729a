package vm.loader;

import org.jspecify.annotations.Nullable;
import vm.api.Vm;
import vm.api.model.GuestClass;
import vm.api.model.Namespace;
import vm.api.runtime.GuestThread;
import vm.api.runtime.Handle;
import vm.api.runtime.HandleScope;

/** Asks the guest's {@code ClassLoader} objects for classes (JVMS 5.3.2). */
final class GuestLoaders {
    private final Vm vm;

    GuestLoaders(Vm vm) {
        this.vm = vm;
    }

    /** A loader that is not parallel capable counts on the VM to hold its monitor. */
    @Nullable
    GuestClass load(GuestThread thread, Namespace namespace, String name) {
        try (HandleScope _ = thread.scope()) {
            Handle loader = namespace.loader(thread);
            if (!loader.get(loaderClass(thread).field("parallelLockMap")).isNull()) {
                return callLoadClass(thread, loader, name);
            }
            vm.monitors().enter(thread, loader.ref(), true);
            try {
                GuestClass loadedMeanwhile = namespace.find(name);
                return loadedMeanwhile != null ? loadedMeanwhile : callLoadClass(thread, loader, name);
            } finally {
                vm.monitors().exitMethod(thread);
            }
        }
    }

    private @Nullable GuestClass callLoadClass(GuestThread thread, Handle loader, String name) {
        int mirror = (int) thread.callVirtual(
                loaderClass(thread).method("loadClass", "(Ljava/lang/String;)Ljava/lang/Class;"),
                loader,
                name.replace('/', '.'));
        return mirror == 0 ? null : vm.classes().ofMirror(mirror);
    }

    private GuestClass loaderClass(GuestThread thread) {
        return vm.classes().boot(thread, "java/lang/ClassLoader");
    }
}
