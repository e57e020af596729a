import org.jspecify.annotations.NullMarked;
import vm.api.engine.CompilerProvider;
import vm.api.engine.EngineProvider;
import vm.api.gc.CollectorProvider;
import vm.api.loading.ClassLoadingProvider;
import vm.api.natives.NativesProvider;

/** Finds plugins, wires them into a VM, and boots the class library on it. */
@NullMarked
@SuppressWarnings("requires-automatic")
module vm.kernel {
    requires transitive vm.api;
    requires dagger;
    requires jakarta.inject;

    exports vm.kernel;
    exports vm.kernel.boot;

    uses ClassLoadingProvider;
    uses CollectorProvider;
    uses CompilerProvider;
    uses EngineProvider;
    uses NativesProvider;
}
