package vm.kernel;

import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import vm.api.GuestEnvironment;
import vm.api.Vm;
import vm.api.engine.CompilerProvider;
import vm.api.engine.EngineProvider;
import vm.api.event.Event;
import vm.api.event.Events;
import vm.api.gc.CollectorProvider;
import vm.api.loading.ClassLoadingProvider;
import vm.api.memory.Memory;
import vm.api.natives.NativesProvider;
import vm.api.plugin.ConfigurationException;
import vm.api.plugin.CoreOptions;
import vm.api.plugin.Options;
import vm.api.plugin.Plugin;
import vm.kernel.boot.Assembly;
import vm.kernel.boot.Launch;
import vm.kernel.boot.Machine;

/**
 * One Java virtual machine inside this process.
 *
 * {@snippet :
 * try (Tenon vm = Tenon.builder().set("gc", "marksweep").classPath(Path.of("classes")).build()) {
 *     int status = vm.runMain("Hello");
 * }
 * }
 */
public final class Tenon implements AutoCloseable {
    private static final int JDK_RELEASE = 25;

    private final Machine machine;

    private Tenon(Machine machine) {
        this.machine = machine;
    }

    /** Starts on a VM made from the plugins on the host's module path and class path. */
    public static Builder builder() {
        return builder(Plugins.discover());
    }

    public static Builder builder(Plugins plugins) {
        return new Builder(plugins);
    }

    /** Runs a program of the class path to its end, as {@code java} would, and returns its exit status. */
    public int runMain(String className, String... arguments) {
        return run(new Launch(Launch.Mode.CLASS, className, List.of(arguments)));
    }

    /** Boots the guest, does what {@code launch} says, and returns the exit status. A VM runs once. */
    public int run(Launch launch) {
        return machine.run(launch);
    }

    /** The VM as its plugins see it. */
    public Vm vm() {
        return machine.vm();
    }

    /** Stops the VM's threads and frees its memory. */
    @Override
    public void close() {
        machine.close();
    }

    /** Collects the choices for one VM. A mistake throws {@link ConfigurationException} from the call that makes it. */
    public static final class Builder {
        private final Map<String, String> settings = new LinkedHashMap<>();
        private final Map<String, String> properties = new LinkedHashMap<>();
        private final List<String> vmArguments = new ArrayList<>();
        private final List<String> assertions = new ArrayList<>();
        private final List<Consumer<Events>> subscriptions = new ArrayList<>();
        private Plugins plugins;
        private InputStream in = new FileInputStream(FileDescriptor.in);
        private OutputStream out = new FileOutputStream(FileDescriptor.out);
        private OutputStream err = new FileOutputStream(FileDescriptor.err);
        private boolean previewEnabled;
        private boolean ownsProcess;

        private Builder(Plugins plugins) {
            this.plugins = plugins;
        }

        /** Sets an option, or picks a plugin by name if the key is that of a {@link PluginKind}. */
        public Builder set(String key, String value) {
            plugins.check(key, value);
            settings.put(Plugins.normalize(key), value.strip());
            return this;
        }

        /** Picks a plugin by instance. Its options can be set from here on. */
        public Builder use(Plugin plugin) {
            for (PluginKind kind : PluginKind.values()) {
                if (kind.service().isInstance(plugin)) {
                    plugins = plugins.with(plugin);
                    return set(kind.key(), plugin.name());
                }
            }
            throw new ConfigurationException(plugin.getClass().getName() + " implements none of the five providers");
        }

        public Builder classPath(Path... entries) {
            StringJoiner path = new StringJoiner(File.pathSeparator);
            for (Path entry : entries) {
                path.add(entry.toString());
            }
            return property("java.class.path", path.toString());
        }

        /** Sets one of the guest's system properties. */
        public Builder property(String name, String value) {
            properties.put(name, value);
            return this;
        }

        /** Adds {@code -ea}, {@code -da}, {@code -esa} or {@code -dsa}, the first two with a {@code :scope} or without. */
        public Builder assertions(String flag) {
            if (!List.of("-ea", "-da", "-esa", "-dsa").contains(flag)
                    && !flag.startsWith("-ea:")
                    && !flag.startsWith("-da:")) {
                throw new ConfigurationException(
                        "Unknown assertion flag '" + flag + "'; the choices are -ea[:SCOPE], -da[:SCOPE], -esa, -dsa");
            }
            assertions.add(flag);
            return this;
        }

        public Builder enablePreview() {
            previewEnabled = true;
            return this;
        }

        /** Records the flags that the guest sees as its VM's. They have no other effect. */
        public Builder vmArguments(List<String> flags) {
            vmArguments.addAll(flags);
            return this;
        }

        /** The guest's standard input; by default the process's. */
        public Builder in(InputStream stream) {
            in = stream;
            return this;
        }

        /** The guest's standard output; by default the process's. */
        public Builder out(OutputStream stream) {
            out = stream;
            return this;
        }

        /** The guest's standard error; by default the process's. */
        public Builder err(OutputStream stream) {
            err = stream;
            return this;
        }

        /** See {@link Events} for what a listener may do. */
        public <E extends Event> Builder listen(Class<E> type, Consumer<? super E> listener) {
            subscriptions.add(events -> events.listen(type, listener));
            return this;
        }

        /**
         * Declares this the process's only VM: the guest handles signals, and {@code heap.verify} also turns on the
         * process-wide check of raw accesses.
         */
        public Builder ownProcess() {
            ownsProcess = true;
            return this;
        }

        public Tenon build() {
            Assembly assembly = assemble();
            checkHost();
            if (ownsProcess && assembly.options().get(CoreOptions.HEAP_VERIFY)) {
                System.setProperty(Memory.CHECKED_PROPERTY, "true");
            }
            return new Tenon(Machine.create(assembly));
        }

        Assembly assemble() {
            Options options = new Options(settings);
            checkHeapBounds(options);
            Events events = new Events();
            for (Consumer<Events> subscription : subscriptions) {
                subscription.accept(events);
            }
            return new Assembly(
                    (CollectorProvider) required(PluginKind.GC),
                    (EngineProvider) required(PluginKind.ENGINE),
                    (CompilerProvider) chosen(PluginKind.COMPILER),
                    (ClassLoadingProvider) required(PluginKind.LOADER),
                    (NativesProvider) required(PluginKind.NATIVES),
                    options,
                    environment(),
                    events);
        }

        private GuestEnvironment environment() {
            return new GuestEnvironment(
                    Path.of(System.getProperty("java.home")),
                    Collections.unmodifiableMap(new LinkedHashMap<>(properties)),
                    List.copyOf(vmArguments),
                    List.copyOf(assertions),
                    previewEnabled,
                    in,
                    out,
                    err,
                    ownsProcess);
        }

        private @Nullable Plugin chosen(PluginKind kind) {
            return plugins.choose(kind, settings.get(kind.key()));
        }

        private Plugin required(PluginKind kind) {
            return Objects.requireNonNull(chosen(kind));
        }

        private static void checkHeapBounds(Options options) {
            if (options.isSet(CoreOptions.HEAP_MAX)
                    && options.get(CoreOptions.HEAP_MIN) > options.get(CoreOptions.HEAP_MAX)) {
                throw new ConfigurationException("The initial heap size (heap.min, -Xms) is larger than the maximum"
                        + " heap size (heap.max, -Xmx)");
            }
        }

        private static void checkHost() {
            if (Runtime.version().feature() != JDK_RELEASE) {
                throw new ConfigurationException("Tenon needs JDK " + JDK_RELEASE + ", not " + Runtime.version());
            }
            Module api = Memory.class.getModule();
            if (!Object.class.getModule().isExported("jdk.internal.misc", api)) {
                throw new ConfigurationException("Start the host JVM with --add-exports=java.base/jdk.internal.misc="
                        + (api.isNamed() ? api.getName() : "ALL-UNNAMED"));
            }
        }
    }
}
