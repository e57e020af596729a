package vm.api;

import java.util.List;
import java.util.Optional;
import vm.api.engine.Compiler;
import vm.api.engine.Engine;
import vm.api.engine.FrameLayouts;
import vm.api.event.Events;
import vm.api.loading.ClassLoading;
import vm.api.plugin.Options;
import vm.api.plugin.Plugin;
import vm.api.runtime.ClassTable;
import vm.api.runtime.Classes;
import vm.api.runtime.Heap;
import vm.api.runtime.Lifecycle;
import vm.api.runtime.Linker;
import vm.api.runtime.Modules;
import vm.api.runtime.Monitors;
import vm.api.runtime.Scheduler;
import vm.api.runtime.Strings;
import vm.api.runtime.Threads;

/**
 * One virtual machine, as its plugins see it. Each accessor always returns the same service, so a plugin keeps the ones
 * that it uses often in fields. While a plugin is being created it may ask for any service except another plugin
 * ({@link #engine}, {@link #compiler}, {@link #classLoading}), and no guest class exists yet.
 */
public interface Vm {
    Options options();

    GuestEnvironment environment();

    Events events();

    Heap heap();

    Classes classes();

    ClassTable classTable();

    Linker linker();

    Modules modules();

    Strings strings();

    Threads threads();

    Monitors monitors();

    Scheduler scheduler();

    FrameLayouts frameLayouts();

    Lifecycle lifecycle();

    ClassLoading classLoading();

    Engine engine();

    /** Empty if guest code is only interpreted. */
    Optional<Compiler> compiler();

    /** The providers that this VM was assembled from. */
    List<Plugin> plugins();
}
