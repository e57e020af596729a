package vm.kernel.boot;

import dagger.Module;
import dagger.Provides;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import vm.api.GuestEnvironment;
import vm.api.engine.Compiler;
import vm.api.engine.CompilerProvider;
import vm.api.engine.Engine;
import vm.api.event.Events;
import vm.api.gc.Collector;
import vm.api.gc.Shapes;
import vm.api.loading.ClassLoading;
import vm.api.natives.Natives;
import vm.api.plugin.Options;
import vm.api.plugin.Plugin;
import vm.api.runtime.ClassTable;
import vm.api.runtime.Scheduler;
import vm.kernel.heap.KernelWorld;
import vm.kernel.threads.HostScheduler;

/** Tells Dagger how the chosen plugins, and the API's own tables, are made. */
@Module
final class PluginBindings {
    private PluginBindings() {}

    @Provides
    @Singleton
    static Collector collector(Assembly assembly, KernelWorld world) {
        return assembly.collector().create(world);
    }

    @Provides
    @Singleton
    static Engine engine(Assembly assembly, Kernel kernel) {
        return assembly.engine().create(kernel);
    }

    @Provides
    @Singleton
    static Optional<Compiler> compiler(Assembly assembly, Kernel kernel) {
        CompilerProvider provider = assembly.compiler();
        return provider == null ? Optional.empty() : Optional.of(provider.create(kernel));
    }

    @Provides
    @Singleton
    static ClassLoading classLoading(Assembly assembly, Kernel kernel) {
        return assembly.classLoading().create(kernel);
    }

    @Provides
    @Singleton
    static Natives natives(Assembly assembly, Kernel kernel) {
        return assembly.natives().create(kernel);
    }

    @Provides
    static List<Plugin> plugins(Assembly assembly) {
        List<Plugin> plugins = new ArrayList<>(List.of(assembly.collector(), assembly.engine()));
        if (assembly.compiler() instanceof CompilerProvider compiler) {
            plugins.add(compiler);
        }
        plugins.add(assembly.classLoading());
        plugins.add(assembly.natives());
        return plugins;
    }

    @Provides
    static Options options(Assembly assembly) {
        return assembly.options();
    }

    @Provides
    static GuestEnvironment environment(Assembly assembly) {
        return assembly.environment();
    }

    @Provides
    static Events events(Assembly assembly) {
        return assembly.events();
    }

    @Provides
    static Scheduler scheduler(HostScheduler scheduler) {
        return scheduler;
    }

    @Provides
    @Singleton
    static Shapes shapes() {
        return new Shapes();
    }

    @Provides
    @Singleton
    static ClassTable classTable() {
        return new ClassTable();
    }
}
