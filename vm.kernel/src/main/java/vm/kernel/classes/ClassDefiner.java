package vm.kernel.classes;

import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import vm.api.classfile.ClassFile;
import vm.api.event.ClassLoaded;
import vm.api.loading.BadClassException;
import vm.api.loading.Definition;
import vm.api.model.GuestClass;
import vm.api.model.GuestMethod;
import vm.api.model.Kind;
import vm.api.runtime.Faults;
import vm.api.runtime.GuestException;
import vm.api.runtime.GuestThread;
import vm.kernel.boot.Kernel;
import vm.kernel.classes.RuntimeClass.Origin;

/** Derives a class from a class file (JVMS 5.3.5). */
final class ClassDefiner {
    private static final int ACC_MODULE = 0x8000;
    private static final int FIRST_MODULE_VERSION = 53;

    private record Pending(KernelNamespace namespace, String name) {}

    private final Kernel kernel;
    private final AtomicLong hiddenCount = new AtomicLong(0x8_0000_0000L);

    /** The classes whose supertypes this thread is loading. */
    private final ThreadLocal<List<Pending>> pending = ThreadLocal.withInitial(ArrayList::new);

    ClassDefiner(Kernel kernel) {
        this.kernel = kernel;
    }

    boolean isBeingDefined(KernelNamespace namespace, String name) {
        for (Pending each : pending.get()) {
            if (each.name.equals(name) && each.namespace.equals(namespace)) {
                return true;
            }
        }
        return false;
    }

    RuntimeClass define(GuestThread thread, KernelNamespace namespace, Definition definition) {
        ClassFile file = parse(thread, namespace, definition);
        boolean hidden = definition.hidden() != null;
        String name = hidden ? hiddenName(definition, file) : file.name();
        if (isBeingDefined(namespace, name)) {
            throw thread.raise(ClassCircularityError.class, name);
        }
        List<GuestClass> interfaces = new ArrayList<>();
        RuntimeClass superclass;
        pending.get().add(new Pending(namespace, name));
        try {
            for (String interfaceName : file.interfaceNames()) {
                interfaces.add(kernel.classes().load(thread, namespace, interfaceName));
            }
            String superName = file.superName();
            superclass =
                    superName == null ? null : (RuntimeClass) kernel.classes().load(thread, namespace, superName);
        } finally {
            pending.get().removeLast();
        }
        if (!hidden && namespace.find(name) instanceof RuntimeClass first) {
            return definedTwice(thread, namespace, first);
        }
        kernel.classMaker().makeRoom(thread, file.bytes().length);
        boolean ownDomain = definition.hidden() != null && !definition.hidden().strong();
        Domain domain = ownDomain ? kernel.domains().create() : namespace.domain;
        domain.pinned = ownDomain;
        try {
            boolean privileged = definition.trusted()
                    || (namespace.isPrivileged && !namespace.isBoot())
                    || (definition.hidden() != null && definition.hidden().privileged());
            Origin origin = new Origin(
                    name,
                    file.accessFlags(),
                    Kind.REFERENCE,
                    superclass,
                    List.copyOf(interfaces),
                    null,
                    file,
                    namespace,
                    domain,
                    definition.trusted(),
                    privileged,
                    hidden);
            return complete(thread, kernel.classMaker().layOut(origin, file), definition);
        } finally {
            domain.pinned = false;
        }
    }

    private ClassFile parse(GuestThread thread, KernelNamespace namespace, Definition definition) {
        ClassFile file;
        try {
            file = kernel.classLoading().parse(definition.bytes(), definition.name(), definition.trusted());
        } catch (BadClassException e) {
            throw thread.raise(e.guestError(), e.getMessage());
        }
        if ((file.accessFlags() & ACC_MODULE) != 0 && file.majorVersion() >= FIRST_MODULE_VERSION) {
            throw thread.raise(
                    NoClassDefFoundError.class, file.name() + " is not a class because access_flag ACC_MODULE is set");
        }
        if (definition.hidden() == null
                && definition.name() != null
                && !definition.name().equals(file.name())) {
            throw thread.raise(NoClassDefFoundError.class, definition.name() + " (wrong name: " + file.name() + ")");
        }
        if (file.name().startsWith("java/") && !namespace.isPrivileged) {
            String packageName = file.name().substring(0, file.name().lastIndexOf('/'));
            throw thread.raise(SecurityException.class, "Prohibited package name: " + packageName.replace('/', '.'));
        }
        return file;
    }

    private String hiddenName(Definition definition, ClassFile file) {
        String digits = Long.toHexString(hiddenCount.addAndGet(0x400));
        return (definition.name() == null ? file.name() : definition.name()) + "+0x" + "0".repeat(16 - digits.length())
                + digits;
    }

    private RuntimeClass complete(GuestThread thread, RuntimeClass type, Definition definition) {
        KernelNamespace namespace = type.namespace();
        if (!type.isTrusted()) {
            checkSupertypes(thread, type);
        }
        Definition.Hidden hidden = definition.hidden();
        kernel.classMaker()
                .install(thread, type, definition.protectionDomain(), hidden == null ? null : hidden.classData());
        if (kernel.hierarchy().add(type)) {
            // Compiled code may have hoisted its test of an assumption, but never past a safepoint.
            kernel.threads().stopTheWorld(thread, () -> {});
        }
        if (hidden != null) {
            type.nestHost = hidden.nestHost();
        } else {
            RuntimeClass first = kernel.classes().remember(thread, namespace, type);
            if (!first.equals(type)) {
                return definedTwice(thread, namespace, first);
            }
            if (!namespace.isBoot()) {
                GuestClass loaderClass = kernel.classes().boot(thread, "java/lang/ClassLoader");
                thread.call(loaderClass.method("addClass", "(Ljava/lang/Class;)V"), namespace.loader(thread), type);
            }
        }
        if (kernel.events().isWanted(ClassLoaded.class)) {
            kernel.events().emit(new ClassLoaded(type, definition.source()));
        }
        return type;
    }

    private RuntimeClass definedTwice(GuestThread thread, KernelNamespace namespace, RuntimeClass first) {
        if (namespace.isBoot() && kernel.classes().isRequested(first.name())) {
            return first;
        }
        throw thread.raise(
                LinkageError.class,
                "loader " + namespace.describe() + " attempted duplicate "
                        + (first.isInterface() ? "interface" : "class") + " definition for " + first + ". (" + first
                        + " is in " + Faults.homeOf(first) + ")");
    }

    private void checkSupertypes(GuestThread thread, RuntimeClass type) {
        for (GuestClass each : type.interfaces()) {
            if (!each.isInterface()) {
                throw incompatible(
                        thread,
                        "class " + type + " can not implement " + each + ", because it is not an interface (" + each
                                + " is in " + Faults.homeOf(each) + ")");
            }
            checkPermitted(
                    thread, type, each, type.isInterface() ? "extend sealed interface" : "implement sealed interface");
            kernel.linker().checkClassAccess(thread, type, each, "superinterface");
        }
        RuntimeClass superclass = type.superclass();
        if (superclass == null) {
            return;
        }
        if (superclass.isInterface()) {
            throw incompatible(thread, "class " + type + " has interface " + superclass + " as super class");
        }
        if (Modifier.isFinal(superclass.accessFlags())) {
            throw incompatible(thread, "class " + type + " cannot inherit from final class " + superclass);
        }
        checkPermitted(thread, type, superclass, "inherit from sealed class");
        kernel.linker().checkClassAccess(thread, type, superclass, "superclass");
        for (GuestMethod method : type.methods()) {
            if (overriddenFinal(method) instanceof GuestMethod overridden) {
                throw incompatible(thread, "class " + type + " overrides final method " + overridden);
            }
        }
    }

    private static @Nullable GuestMethod overriddenFinal(GuestMethod method) {
        if (method.isStatic() || method.isConstructor()) {
            return null;
        }
        for (GuestClass above = method.owner().superclass(); above != null; above = above.superclass()) {
            GuestMethod upper = above.declaredMethod(method.name(), method.descriptor());
            if (upper != null && Modifier.isFinal(upper.accessFlags()) && Selection.canOverride(method, upper)) {
                return upper;
            }
        }
        return null;
    }

    private static void checkPermitted(GuestThread thread, RuntimeClass type, GuestClass supertype, String verb) {
        if (!(supertype.file() instanceof ClassFile file
                && file.permittedSubclassIndexes() instanceof int[] permitted)) {
            return;
        }
        boolean mayExtend = type.module().equals(supertype.module())
                && (Modifier.isPublic(type.accessFlags()) || type.sharesPackageWith(supertype));
        for (int index : permitted) {
            if (mayExtend && file.pool().text(index).equals(type.name())) {
                return;
            }
        }
        throw incompatible(thread, "class " + type + " cannot " + verb + " " + supertype);
    }

    private static GuestException incompatible(GuestThread thread, String message) {
        return thread.raise(IncompatibleClassChangeError.class, message);
    }
}
