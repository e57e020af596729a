package vm.api.model;

import java.lang.reflect.Modifier;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import vm.api.classfile.MethodBody;
import vm.api.classfile.MethodInfo;
import vm.api.engine.Code;
import vm.api.engine.MethodProfile;
import vm.api.natives.Intrinsic;

/** A method in one VM's method area. Only the kernel extends this. Nothing here reaches a safepoint. */
public abstract class GuestMethod {
    /** The annotations by which the class library speaks to its VM. */
    public enum Mark {
        HIDDEN,
        CALLER_SENSITIVE,
        LAMBDA_FORM,
        SCOPED,
        FORCE_INLINE,
        DONT_INLINE,
        RESERVED_STACK
    }

    /** The signature-polymorphic methods that the VM itself implements. */
    public enum HandlePrimitive {
        INVOKE_BASIC,
        LINK_TO_STATIC,
        LINK_TO_SPECIAL,
        LINK_TO_VIRTUAL,
        LINK_TO_INTERFACE,
        LINK_TO_NATIVE
    }

    /**
     * What a call runs now. Callers read it for every call. A compiler sets it, and sets it back to {@link #baseCode} to
     * drop its code; a thread may go on seeing the old value until its next safepoint check.
     */
    public Code code = new FirstCall(this);

    /** What runs it without a compiler: the engine's code, a native's stub, or an intrinsic in front of those. */
    public abstract Code baseCode();

    /** Like {@link #baseCode} but without the intrinsic: what to call when that declines. */
    public abstract Code plainCode();

    public abstract GuestClass owner();

    /** Its index in {@link GuestClass#methods}; -1 for a {@link HandlePrimitive}. */
    public abstract int slot();

    /** A number that guest objects can hold, for {@link vm.api.runtime.Classes#method}. Good while the class is loaded. */
    public abstract int id();

    public abstract String name();

    public abstract String descriptor();

    public abstract int accessFlags();

    /** The kinds of its arguments, receiver first. */
    public abstract List<Kind> argumentKinds();

    /** The slots that its arguments take, receiver included. */
    public abstract int argumentSlots();

    public abstract Kind resultKind();

    public abstract MethodInfo info();

    /** Throws for a method that is abstract or native. */
    public abstract MethodBody body();

    public abstract boolean is(Mark mark);

    /** Non-null for one of those methods, specialised to a call site's descriptor. */
    public abstract @Nullable HandlePrimitive handlePrimitive();

    /** A faster way to run it that needs no frame, if the natives provider has one. */
    public abstract @Nullable Intrinsic intrinsic();

    /** What interpreters have seen of it. Made on first use. */
    public abstract MethodProfile profile();

    /**
     * This method's one value of a type, made on first use. Plugins keep their per-method data here, so that it goes
     * when the class is unloaded. If threads race, each may make a value, and all get the same one.
     */
    public abstract <T> T attachment(Class<T> type, Function<GuestMethod, T> maker);

    public final boolean isStatic() {
        return Modifier.isStatic(accessFlags());
    }

    public final boolean isNative() {
        return Modifier.isNative(accessFlags());
    }

    public final boolean isAbstract() {
        return Modifier.isAbstract(accessFlags());
    }

    public final boolean isSynchronized() {
        return Modifier.isSynchronized(accessFlags());
    }

    public final boolean isConstructor() {
        return name().equals("<init>");
    }

    /** Whether a virtual call of it can run another method. */
    public final boolean isOverridable() {
        return (accessFlags() & (Modifier.STATIC | Modifier.PRIVATE | Modifier.FINAL)) == 0
                && !Modifier.isFinal(owner().accessFlags())
                && !isConstructor();
    }

    @Override
    public final String toString() {
        return owner() + "." + name() + descriptor();
    }
}
