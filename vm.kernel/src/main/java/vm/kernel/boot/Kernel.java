package vm.kernel.boot;

import dagger.BindsInstance;
import dagger.Component;
import jakarta.inject.Singleton;
import vm.api.Vm;
import vm.api.gc.Collector;
import vm.api.natives.Natives;
import vm.kernel.classes.ClassMaker;
import vm.kernel.classes.Domains;
import vm.kernel.classes.Hierarchy;
import vm.kernel.classes.KernelClasses;
import vm.kernel.classes.KernelModules;
import vm.kernel.classes.Mirrors;
import vm.kernel.heap.KernelHeap;
import vm.kernel.heap.KernelStrings;
import vm.kernel.heap.Pauses;
import vm.kernel.heap.PendingReferences;
import vm.kernel.link.KernelLinker;
import vm.kernel.threads.KernelMonitors;
import vm.kernel.threads.KernelThreads;
import vm.kernel.threads.LayoutTable;
import vm.kernel.threads.Safepoints;
import vm.kernel.threads.Throwables;

/**
 * One VM's services, which Dagger makes on first use. A VM's parts need each other in cycles (loading allocates, and
 * allocating may unload), so a service injects those that exist before it and asks here for the others when it runs.
 */
@Singleton
@Component(modules = PluginBindings.class)
public interface Kernel extends Vm {
    @Override
    KernelHeap heap();

    @Override
    KernelClasses classes();

    @Override
    KernelLinker linker();

    @Override
    KernelModules modules();

    @Override
    KernelStrings strings();

    @Override
    KernelThreads threads();

    @Override
    KernelMonitors monitors();

    @Override
    LayoutTable frameLayouts();

    @Override
    KernelLifecycle lifecycle();

    Collector collector();

    Natives natives();

    ClassMaker classMaker();

    Domains domains();

    Hierarchy hierarchy();

    Mirrors mirrors();

    Pauses pauses();

    PendingReferences pendingReferences();

    Safepoints safepoints();

    Throwables throwables();

    /** Makes a kernel for an assembly. */
    @Component.Factory
    interface Factory {
        Kernel create(@BindsInstance Assembly assembly);
    }
}
