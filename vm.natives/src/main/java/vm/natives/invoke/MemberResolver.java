package vm.natives.invoke;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import vm.api.classfile.Descriptors;
import vm.api.model.GuestClass;
import vm.api.model.GuestField;
import vm.api.model.GuestMethod;
import vm.api.runtime.GuestException;
import vm.api.runtime.GuestThread;
import vm.api.runtime.Linker;

/** Resolves a {@code MemberName} as an instruction of its kind would be resolved. It initialises no class. */
final class MemberResolver {
    /** The lookup mode of {@code publicLookup}, which stands for no class and so takes on no loader constraints. */
    private static final int UNCONDITIONAL = 0x20;

    private final GuestThread thread;
    private final Linker linker;
    private final MemberName member;
    private final @Nullable GuestClass caller;
    private final boolean isConstrained;
    private final GuestClass named;
    private final String name;
    private final String descriptor;

    MemberResolver(MemberName member, @Nullable GuestClass caller, int lookupMode) {
        this.thread = member.thread();
        this.linker = thread.vm().linker();
        this.member = member;
        this.caller = caller;
        this.isConstrained = (lookupMode & UNCONDITIONAL) == 0 || lookupMode < 0;
        GuestClass owner = member.owner();
        this.named = owner.isArray() ? Objects.requireNonNull(owner.superclass()) : owner;
        this.name = member.name();
        this.descriptor = member.descriptor();
    }

    /** Returns false, cheaply, if there is no such member. Any other failure is thrown. */
    boolean resolve() {
        if (named.isPrimitive()) {
            return false;
        }
        named.link(thread);
        return member.isField() ? resolveField() : resolveMethod();
    }

    GuestException missing() {
        return member.isField()
                ? thread.raise(
                        NoSuchFieldError.class,
                        "Class " + named + " does not have member field '" + Descriptors.sourceName(descriptor) + " "
                                + name + "'")
                : thread.raise(NoSuchMethodError.class, signature());
    }

    private boolean resolveField() {
        GuestField field = linker.findField(named, name, descriptor);
        if (field == null || field.info() == null) {
            return false;
        }
        constrain(field.owner());
        member.bind(field, member.referenceKind() >= MemberName.PUT_FIELD);
        return true;
    }

    private boolean resolveMethod() {
        int kind = member.referenceKind();
        if (kind == (named.isInterface() ? MemberName.INVOKE_VIRTUAL : MemberName.INVOKE_INTERFACE)) {
            throw incompatible(
                    named.isInterface()
                            ? "Found interface " + named + ", but class was expected"
                            : "Found class " + named + ", but interface was expected");
        }
        GuestMethod method = name.equals("<clinit>") ? null : linker.findMethod(named, name, descriptor);
        if (method == null || needsCallSite(method)) {
            return false;
        }
        if (caller != null) {
            linker.checkAccess(thread, caller, named, method);
        }
        if (method.isConstructor() && !method.owner().equals(named)) {
            return false;
        }
        constrain(method.owner());
        if (method.isStatic() != (kind == MemberName.INVOKE_STATIC)) {
            throw incompatible(
                    (method.isStatic() ? "Expecting non-static method " : "Expected static method ") + signature());
        }
        if (kind == MemberName.INVOKE_SPECIAL && method.isAbstract()) {
            throw thread.raise(AbstractMethodError.class, signature());
        }
        member.bind(method, named, kind == MemberName.INVOKE_SPECIAL);
        return true;
    }

    /** Whether a method is one such as {@code invokeExact}, which means something only once a call site is linked. */
    static boolean needsCallSite(GuestMethod method) {
        String owner = method.owner().name();
        return method.isNative()
                && method.handlePrimitive() == null
                && (owner.equals("java/lang/invoke/MethodHandle") || owner.equals("java/lang/invoke/VarHandle"));
    }

    private void constrain(GuestClass declarer) {
        if (caller != null && isConstrained) {
            linker.constrain(thread, caller, declarer, name, descriptor);
        }
    }

    private GuestException incompatible(String message) {
        return thread.raise(IncompatibleClassChangeError.class, message);
    }

    private String signature() {
        return "'" + Descriptors.sourceSignature(named + "." + name, descriptor) + "'";
    }
}
