package vm.kernel.link;

import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.lang.reflect.Modifier;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import vm.api.classfile.Descriptors;
import vm.api.engine.Assumption;
import vm.api.memory.Memory;
import vm.api.memory.ObjectLayout;
import vm.api.model.GuestClass;
import vm.api.model.GuestField;
import vm.api.model.GuestMethod;
import vm.api.model.GuestMethod.HandlePrimitive;
import vm.api.model.Kind;
import vm.api.model.Namespace;
import vm.api.runtime.Faults;
import vm.api.runtime.GuestException;
import vm.api.runtime.GuestThread;
import vm.api.runtime.Heap;
import vm.api.runtime.Linker;
import vm.kernel.boot.Kernel;
import vm.kernel.classes.RuntimeMethod;

/** Resolution by name, loader constraints, and the way from method handles to methods. */
@Singleton
public final class KernelLinker implements Linker {
    private final Kernel kernel;
    private final Constraints constraints = new Constraints();
    private final Map<String, GuestMethod> primitives = new HashMap<>();

    // Field offsets, each 0 until it is first needed. Racing threads find the same values.
    private int targetOffset;
    private int formOffset;
    private int entryOffset;

    @Inject
    public KernelLinker(Kernel kernel) {
        this.kernel = kernel;
    }

    static KernelLinker of(Kernel kernel) {
        Linker linker = kernel.linker();
        return (KernelLinker) linker;
    }

    Constraints constraints() {
        return constraints;
    }

    @Override
    public @Nullable GuestField findField(GuestClass owner, String name, String descriptor) {
        return Lookup.field(owner, name, descriptor);
    }

    @Override
    public @Nullable GuestMethod findMethod(GuestClass owner, String name, String descriptor) {
        HandlePrimitive which = primitiveNamed(name);
        GuestMethod declared = which == null ? null : Lookup.polymorphic(owner, name);
        if (which == null || declared == null) {
            return Lookup.method(owner, name, descriptor);
        }
        String erased = erase(descriptor);
        String key = name.concat(erased);
        synchronized (primitives) {
            GuestMethod primitive = primitives.get(key);
            if (primitive == null) {
                primitive = RuntimeMethod.primitive(declared, which, erased);
                primitives.put(key, primitive);
            }
            return primitive;
        }
    }

    static @Nullable HandlePrimitive primitiveNamed(String name) {
        return switch (name) {
            case "invokeBasic" -> HandlePrimitive.INVOKE_BASIC;
            case "linkToStatic" -> HandlePrimitive.LINK_TO_STATIC;
            case "linkToSpecial" -> HandlePrimitive.LINK_TO_SPECIAL;
            case "linkToVirtual" -> HandlePrimitive.LINK_TO_VIRTUAL;
            case "linkToInterface" -> HandlePrimitive.LINK_TO_INTERFACE;
            case "linkToNative" -> HandlePrimitive.LINK_TO_NATIVE;
            default -> null;
        };
    }

    private static String erase(String descriptor) {
        StringBuilder erased = new StringBuilder("(");
        for (String parameter : Descriptors.parameters(descriptor)) {
            erased.append(basicType(parameter));
        }
        return erased.append(')')
                .append(basicType(Descriptors.result(descriptor)))
                .toString();
    }

    private static String basicType(String descriptor) {
        Kind kind = Kind.of(descriptor).onStack();
        return kind == Kind.REFERENCE ? "Ljava/lang/Object;" : String.valueOf(kind.letter());
    }

    @Override
    public void checkAccess(GuestThread thread, GuestClass accessor, GuestClass owner, GuestMethod method) {
        try {
            Access.checkMethod(thread, accessor, owner, method);
        } catch (Refusal refusal) {
            throw refusal.raise(thread);
        }
    }

    /** Throws unless a class may have this supertype, whose role is "superclass" or "superinterface". */
    public void checkClassAccess(GuestThread thread, GuestClass accessor, GuestClass target, String role) {
        try {
            Access.checkSupertype(kernel, accessor, target, role);
        } catch (Refusal refusal) {
            throw refusal.raise(thread);
        }
    }

    @Override
    public void constrain(GuestThread thread, GuestClass user, GuestClass declarer, String name, String descriptor) {
        try {
            constraints.impose(thread, user, declarer, name, descriptor);
        } catch (Refusal refusal) {
            throw refusal.raise(thread);
        }
    }

    /** Throws if recording this class in the namespace would break a loader constraint. */
    public void checkConstraints(GuestThread thread, Namespace namespace, GuestClass type) {
        GuestClass rival = constraints.rivalOf(namespace, type);
        if (rival != null) {
            throw thread.raise(
                    LinkageError.class,
                    "loader constraint violation: loader " + namespace.describe() + " wants to load "
                            + Messages.sortOf(type) + " " + type + ". A different " + Messages.sortOf(rival)
                            + " with the same name was previously loaded by "
                            + rival.namespace().describe() + ". (" + rival + " is in " + Faults.homeOf(rival) + ")");
        }
    }

    /** Drops the constraints on an unloaded namespace. */
    public void forget(Namespace namespace) {
        constraints.forget(namespace);
    }

    @Override
    public GuestException selectionError(GuestThread thread, GuestClass receiver, GuestMethod resolved) {
        if (!receiver.isSubtypeOf(resolved.owner())) {
            return Faults.notImplemented(thread, receiver, resolved.owner());
        }
        GuestMethod selected = Lookup.inClasses(receiver, resolved.name(), resolved.descriptor());
        while (selected != null && Modifier.isPrivate(selected.accessFlags())) {
            GuestClass above = selected.owner().superclass();
            selected = above == null ? null : Lookup.inClasses(above, resolved.name(), resolved.descriptor());
        }
        if (selected == null) {
            List<GuestMethod> defaults =
                    Lookup.concrete(Lookup.maximallySpecific(receiver, resolved.name(), resolved.descriptor()));
            if (defaults.size() > 1) {
                return thread.raise(IncompatibleClassChangeError.class, Messages.conflict(defaults));
            }
        } else if (((RuntimeMethod) resolved).selectsOnlyPublic() && !Modifier.isPublic(selected.accessFlags())) {
            return thread.raise(
                    IllegalAccessError.class, Messages.quoted(receiver, resolved.name(), resolved.descriptor()));
        }
        return thread.raise(
                AbstractMethodError.class,
                Messages.missingImplementation(
                        receiver, resolved, selected != null && selected.isAbstract() ? selected : null));
    }

    @Override
    public @Nullable Assumption assumeSingleTarget(GuestClass receiver, GuestMethod resolved) {
        return kernel.hierarchy().assumeSingleTarget(receiver, resolved);
    }

    @Override
    public GuestMethod targetOf(int memberName) {
        if (targetOffset == 0) {
            targetOffset = offsetOf("java/lang/invoke/MemberName", "vmtarget");
        }
        return kernel.classes().method(Memory.getInt(ObjectLayout.address(memberName) + targetOffset));
    }

    @Override
    public GuestMethod entryOf(int methodHandle) {
        if (formOffset == 0 || entryOffset == 0) {
            formOffset = offsetOf("java/lang/invoke/MethodHandle", "form");
            entryOffset = offsetOf("java/lang/invoke/LambdaForm", "vmentry");
        }
        Heap heap = kernel.heap();
        return targetOf(heap.load(heap.load(methodHandle, formOffset), entryOffset));
    }

    private int offsetOf(String className, String field) {
        GuestClass type = kernel.classes().bootNamespace().find(className);
        return Objects.requireNonNull(type, className).field(field).offset();
    }
}
