package vm.kernel.classes;

import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import vm.api.classfile.Descriptors;
import vm.api.loading.BadClassException;
import vm.api.loading.Definition;
import vm.api.model.GuestClass;
import vm.api.model.GuestField;
import vm.api.model.GuestMethod;
import vm.api.model.Kind;
import vm.api.model.Namespace;
import vm.api.runtime.ClassTable;
import vm.api.runtime.Classes;
import vm.api.runtime.GuestException;
import vm.api.runtime.GuestThread;
import vm.api.runtime.Handle;
import vm.kernel.boot.Kernel;

/** The namespaces, and loading through them. */
@Singleton
public final class KernelClasses implements Classes {
    private static final int MAX_DIMENSIONS = 255;
    private static final String BUILT_IN_LOADERS = "jdk/internal/loader/ClassLoaders$";

    private final Kernel kernel;
    private final ClassTable table;
    private final Domains domains;
    private final Mirrors mirrors;
    private final ClassDefiner definer;
    private final KernelNamespace boot;
    private final MethodIds methodIds = new MethodIds();
    private final Map<Integer, KernelNamespace> namespaces = new ConcurrentHashMap<>();
    private final Map<Kind, RuntimeClass> primitives = new EnumMap<>(Kind.class);
    private final ThreadLocal<List<String>> requestedNames = ThreadLocal.withInitial(ArrayList::new);
    private @Nullable GuestField namespaceField;
    private int lastNamespaceId;

    @Inject
    KernelClasses(Kernel kernel, ClassTable table, Domains domains, Mirrors mirrors) {
        this.kernel = kernel;
        this.table = table;
        this.domains = domains;
        this.mirrors = mirrors;
        this.definer = new ClassDefiner(kernel);
        this.boot = new KernelNamespace(0, domains.permanent, null, "'bootstrap'", true);
    }

    /** Makes the classes that must exist before any bytecode runs. */
    public void bootstrap(GuestThread thread) {
        mirrors.start(thread, boot(thread, "java/lang/Class"), boot.domain.classes);
        for (Kind kind : Kind.values()) {
            if (kind != Kind.REFERENCE) {
                RuntimeClass primitive = kernel.classMaker().makePrimitive(thread, kind, boot);
                primitives.put(kind, primitive);
                if (kind != Kind.VOID) {
                    primitive.arrayClass(thread);
                }
            }
        }
        namespaceField = boot(thread, "java/lang/ClassLoader").field("vmnamespace");
    }

    @Override
    public KernelNamespace bootNamespace() {
        return boot;
    }

    @Override
    public KernelNamespace namespaceOf(GuestThread thread, Handle loader) {
        if (loader.isNull()) {
            return boot;
        }
        KernelNamespace known = namespaces.get(loader.getInt(Objects.requireNonNull(namespaceField)));
        return known != null ? known : createNamespace(loader, namespaceField);
    }

    private synchronized KernelNamespace createNamespace(Handle loader, GuestField idField) {
        KernelNamespace namespace = namespaces.get(loader.getInt(idField));
        if (namespace == null) {
            boolean builtIn =
                    loader.type().namespace().isBoot() && loader.type().name().startsWith(BUILT_IN_LOADERS);
            Domain domain = builtIn ? domains.permanent : domains.create();
            String name =
                    kernel.strings().toHostOrNull(loader.get(idField.owner().field("nameAndId")));
            namespace = new KernelNamespace(
                    ++lastNamespaceId,
                    domain,
                    domain.retain(loader.ref()),
                    name == null ? loader.type().javaName() : name,
                    builtIn && loader.type().name().endsWith("$PlatformClassLoader"));
            if (!builtIn) {
                domain.namespace = namespace;
            }
            namespaces.put(namespace.id, namespace);
            loader.set(idField, namespace.id);
        }
        return namespace;
    }

    void forget(KernelNamespace namespace) {
        namespaces.remove(namespace.id);
        namespace.classes.clear();
        kernel.modules().forget(namespace);
        kernel.linker().forget(namespace);
    }

    @Override
    public @Nullable GuestClass tryLoad(GuestThread thread, Namespace namespace, String name) {
        GuestClass known = namespace.find(name);
        if (known != null) {
            return known;
        }
        if (name.startsWith("[")) {
            return loadArray(thread, namespace, name);
        }
        if (definer.isBeingDefined((KernelNamespace) namespace, name)) {
            throw thread.raise(ClassCircularityError.class, name);
        }
        requestedNames.get().add(name);
        try (var _ = thread.scope()) {
            namespace.loader(thread); // Keeps it loaded.
            GuestClass found = kernel.classLoading().load(thread, namespace, name);
            if (found == null || !found.name().equals(name)) {
                return null;
            }
            return remember(thread, (KernelNamespace) namespace, (RuntimeClass) found);
        } catch (BadClassException e) {
            throw thread.raise(e.guestError(), e.getMessage());
        } finally {
            requestedNames.get().removeLast();
        }
    }

    /** Whether this thread is defining the class because the VM asked for it, rather than by a call of the guest's. */
    boolean isRequested(String name) {
        return requestedNames.get().contains(name);
    }

    private @Nullable GuestClass loadArray(GuestThread thread, Namespace namespace, String name) {
        String component = name.substring(1);
        GuestClass type;
        if (name.length() > MAX_DIMENSIONS && name.startsWith("[".repeat(MAX_DIMENSIONS + 1))) {
            type = null;
        } else if (component.startsWith("[")) {
            type = loadArray(thread, namespace, component);
        } else if (component.length() == 1 && "ZBCSIFJD".contains(component)) {
            type = primitive(Kind.of(component));
        } else if (component.length() > 2
                && component.startsWith("L")
                && component.endsWith(";")
                && component.charAt(1) != '[') {
            type = tryLoad(thread, namespace, Descriptors.className(component));
        } else {
            type = null;
        }
        return type == null ? null : type.arrayClass(thread);
    }

    /** Records a loader as an initiating loader of a class. Returns the class that it already had, if it had one. */
    RuntimeClass remember(GuestThread thread, KernelNamespace namespace, RuntimeClass type) {
        RuntimeClass first = namespace.classes.get(type.name());
        if (first == null) {
            namespace.domain.dependOn(type);
            kernel.linker().checkConstraints(thread, namespace, type);
            first = namespace.classes.putIfAbsent(type.name(), type);
        }
        return first == null ? type : first;
    }

    @Override
    public GuestClass load(GuestThread thread, Namespace namespace, String name) {
        GuestClass found;
        try {
            found = tryLoad(thread, namespace, name);
        } catch (GuestException e) {
            if (!kernel.throwables().isPending(thread, "java/lang/ClassNotFoundException")) {
                throw e;
            }
            try (var _ = thread.scope()) {
                throw kernel.throwables()
                        .raiseWithCause(thread, "java/lang/NoClassDefFoundError", name, thread.takeException());
            }
        }
        if (found == null) {
            throw thread.raise(NoClassDefFoundError.class, name);
        }
        return found;
    }

    @Override
    public GuestClass loadType(GuestThread thread, Namespace namespace, String descriptor) {
        Kind kind = Kind.of(descriptor);
        return kind == Kind.REFERENCE ? load(thread, namespace, Descriptors.className(descriptor)) : primitive(kind);
    }

    @Override
    public GuestClass define(GuestThread thread, Namespace namespace, Definition definition) {
        return definer.define(thread, (KernelNamespace) namespace, definition);
    }

    @Override
    public GuestClass primitive(Kind kind) {
        return Objects.requireNonNull(primitives.get(kind));
    }

    @Override
    public GuestClass primitiveArray(Kind kind) {
        return Objects.requireNonNull(primitive(kind).peekArrayClass());
    }

    @Override
    public GuestClass ofMirror(int mirror) {
        return table.get(mirrors.classId(mirror));
    }

    @Override
    public GuestMethod method(int id) {
        return methodIds.get(id);
    }

    MethodIds methodIds() {
        return methodIds;
    }

    @Override
    public Statistics statistics() {
        return kernel.classMaker().statistics();
    }
}
