package vm.kernel.boot;

import org.jspecify.annotations.Nullable;
import vm.api.GuestEnvironment;
import vm.api.engine.CompilerProvider;
import vm.api.engine.EngineProvider;
import vm.api.event.Events;
import vm.api.gc.CollectorProvider;
import vm.api.loading.ClassLoadingProvider;
import vm.api.natives.NativesProvider;
import vm.api.plugin.Options;

/** All that was chosen for one VM. Without a compiler it only interprets. */
public record Assembly(
        CollectorProvider collector,
        EngineProvider engine,
        @Nullable CompilerProvider compiler,
        ClassLoadingProvider classLoading,
        NativesProvider natives,
        Options options,
        GuestEnvironment environment,
        Events events) {}
