package vm.kernel.classes;

import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import vm.api.classfile.Descriptors;
import vm.api.classfile.MethodBody;
import vm.api.classfile.MethodInfo;
import vm.api.engine.Code;
import vm.api.engine.MethodProfile;
import vm.api.model.GuestMethod;
import vm.api.model.Kind;
import vm.api.natives.Intrinsic;
import vm.kernel.link.MethodCode;

/** A method. Most never run, so all that can wait is worked out on first use. */
public final class RuntimeMethod extends GuestMethod {
    private static final Object[] NO_ATTACHMENTS = {};

    private final RuntimeClass owner;
    private final MethodInfo info;
    private final int slot;
    private final int accessFlags;
    private final @Nullable HandlePrimitive primitive;
    private final @Nullable String callDescriptor;

    /** Its place in subclasses' virtual tables, or -1 if it is an interface's or cannot be overridden. */
    int vtableIndex = -1;

    /** Spreads interface methods over a class's interface table. */
    final int selectorHash;

    int id;
    private int argumentSlots = -1;
    private int marks = -1;
    private @Nullable Kind resultKind;
    private @Nullable List<Kind> argumentKinds;
    private @Nullable MethodProfile profile;
    private @Nullable Code plainCode;
    private @Nullable Code baseCode;
    private @Nullable Intrinsic intrinsic;
    private volatile @Nullable RuntimeMethod throughClass;
    private volatile boolean intrinsicKnown;
    private volatile Object[] attachments = NO_ATTACHMENTS;

    RuntimeMethod(
            RuntimeClass owner,
            MethodInfo info,
            int slot,
            @Nullable HandlePrimitive primitive,
            @Nullable String callDescriptor) {
        this.owner = owner;
        this.info = info;
        this.slot = slot;
        this.accessFlags = info.accessFlags();
        this.primitive = primitive;
        this.callDescriptor = callDescriptor;
        this.selectorHash = owner.serial * 7 + slot;
    }

    /** A signature-polymorphic method of the VM's, under one call's descriptor. */
    public static RuntimeMethod primitive(GuestMethod declared, HandlePrimitive which, String descriptor) {
        return new RuntimeMethod((RuntimeClass) declared.owner(), declared.info(), -1, which, descriptor);
    }

    /**
     * What {@code invokevirtual} dispatches on when it resolves to this method. An interface's method has a stand-in,
     * which never runs, because this instruction may select a method that is not public.
     */
    public RuntimeMethod throughClass() {
        if (!owner.isInterface()) {
            return this;
        }
        synchronized (this) {
            RuntimeMethod standIn = throughClass;
            if (standIn == null) {
                standIn = new RuntimeMethod(owner, info, slot, null, null);
                standIn.throughClass = standIn;
                throughClass = standIn;
            }
            return standIn;
        }
    }

    /** Whether a call that dispatches on this method must select a public one, as {@code invokeinterface} must. */
    public boolean selectsOnlyPublic() {
        return owner.isInterface() && !equals(throughClass);
    }

    @Override
    public Code baseCode() {
        Code known = baseCode;
        if (known == null) {
            Intrinsic fast = intrinsic();
            known = fast == null ? plainCode() : MethodCode.withIntrinsic(this, fast);
            baseCode = known;
        }
        return known;
    }

    @Override
    public Code plainCode() {
        Code known = plainCode;
        return known != null ? known : publishPlainCode(MethodCode.plain(owner.kernel, this));
    }

    private synchronized Code publishPlainCode(Code prepared) {
        if (plainCode == null) {
            plainCode = prepared;
        }
        return plainCode;
    }

    @Override
    public @Nullable Intrinsic intrinsic() {
        if (!intrinsicKnown) {
            intrinsic = owner.isTrusted() && primitive == null
                    ? owner.kernel.natives().intrinsic(this)
                    : null;
            intrinsicKnown = true;
        }
        return intrinsic;
    }

    @Override
    public RuntimeClass owner() {
        return owner;
    }

    @Override
    public int slot() {
        return slot;
    }

    @Override
    public int id() {
        return id != 0 ? id : owner.kernel.classes().methodIds().assign(this);
    }

    @Override
    public String name() {
        return info.name();
    }

    @Override
    public String descriptor() {
        return callDescriptor != null ? callDescriptor : info.descriptor();
    }

    @Override
    public int accessFlags() {
        return accessFlags;
    }

    @Override
    public List<Kind> argumentKinds() {
        List<Kind> known = argumentKinds;
        if (known == null) {
            List<Kind> kinds = new ArrayList<>();
            if (!Modifier.isStatic(accessFlags)) {
                kinds.add(Kind.REFERENCE);
            }
            for (String parameter : Descriptors.parameters(descriptor())) {
                kinds.add(Kind.of(parameter));
            }
            known = List.copyOf(kinds);
            argumentKinds = known;
        }
        return known;
    }

    @Override
    public int argumentSlots() {
        if (argumentSlots < 0) {
            argumentSlots = Descriptors.parameterSlots(descriptor()) + (isStatic() ? 0 : 1);
        }
        return argumentSlots;
    }

    @Override
    public Kind resultKind() {
        if (resultKind == null) {
            resultKind = Kind.of(Descriptors.result(descriptor()));
        }
        return resultKind;
    }

    @Override
    public MethodInfo info() {
        return info;
    }

    @Override
    public MethodBody body() {
        return Objects.requireNonNull(info.body(), "the method has no body");
    }

    @Override
    public boolean is(Mark mark) {
        if (marks < 0) {
            int found = 0;
            for (Mark each : Mark.values()) {
                if (owner.isPrivileged() && info.hasAnnotation(annotationOf(each))) {
                    found |= bit(each);
                }
            }
            marks = found | (owner.isHidden() ? bit(Mark.HIDDEN) : 0);
        }
        return (marks & bit(mark)) != 0;
    }

    @SuppressWarnings("EnumOrdinal")
    private static int bit(Mark mark) {
        return 1 << mark.ordinal();
    }

    private static String annotationOf(Mark mark) {
        return switch (mark) {
            case HIDDEN -> "Ljdk/internal/vm/annotation/Hidden;";
            case CALLER_SENSITIVE -> "Ljdk/internal/reflect/CallerSensitive;";
            case LAMBDA_FORM -> "Ljava/lang/invoke/LambdaForm$Compiled;";
            case SCOPED -> "Ljdk/internal/misc/ScopedMemoryAccess$Scoped;";
            case FORCE_INLINE -> "Ljdk/internal/vm/annotation/ForceInline;";
            case DONT_INLINE -> "Ljdk/internal/vm/annotation/DontInline;";
            case RESERVED_STACK -> "Ljdk/internal/vm/annotation/ReservedStackAccess;";
        };
    }

    @Override
    public @Nullable HandlePrimitive handlePrimitive() {
        return primitive;
    }

    @Override
    public MethodProfile profile() {
        MethodProfile known = profile;
        if (known == null) {
            known = attachment(MethodProfile.class, _ -> new MethodProfile());
            profile = known;
        }
        return known;
    }

    @Override
    public <T> T attachment(Class<T> type, Function<GuestMethod, T> maker) {
        T known = findAttachment(type);
        return known != null ? known : attach(type, maker.apply(this));
    }

    private <T> @Nullable T findAttachment(Class<T> type) {
        for (Object attachment : attachments) {
            if (type.isInstance(attachment)) {
                return type.cast(attachment);
            }
        }
        return null;
    }

    private synchronized <T> T attach(Class<T> type, T value) {
        T rival = findAttachment(type);
        if (rival != null) {
            return rival;
        }
        Object[] grown = Arrays.copyOf(attachments, attachments.length + 1);
        grown[grown.length - 1] = value;
        attachments = grown;
        return value;
    }
}
