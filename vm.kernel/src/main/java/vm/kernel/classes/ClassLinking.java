package vm.kernel.classes;

import java.util.Objects;
import vm.api.classfile.FieldInfo;
import vm.api.engine.Constant;
import vm.api.loading.BadClassException;
import vm.api.model.GuestClass;
import vm.api.model.GuestField;
import vm.api.model.GuestMethod;
import vm.api.model.Kind;
import vm.api.runtime.GuestThread;
import vm.api.runtime.Handle;

/** Verification and preparation (JVMS 5.4.1 and 5.4.2). Threads that race both do the work, which is harmless. */
final class ClassLinking {
    private ClassLinking() {}

    static void link(GuestThread thread, RuntimeClass type) {
        if (type.superclass() instanceof RuntimeClass superclass) {
            superclass.link(thread);
        }
        for (GuestClass each : type.interfaces()) {
            each.link(thread);
        }
        if (!type.isTrusted()) {
            try (var _ = thread.scope()) {
                thread.handle(type.mirror()); // Keeps it loaded.
                type.kernel.classLoading().verify(thread, type);
                constrainOverriding(thread, type);
            } catch (BadClassException e) {
                throw thread.raise(e.guestError(), e.getMessage());
            }
        }
        type.hasFinalizer = ClassMaker.needsFinalizer(type);
        synchronized (type) {
            if (type.state == GuestClass.State.LOADED) {
                type.state = GuestClass.State.LINKED;
            }
        }
    }

    /** A method and one that it overrides must mean the same classes by the names in their descriptor. */
    private static void constrainOverriding(GuestThread thread, RuntimeClass type) {
        for (RuntimeClass supertype : type.supertypes()) {
            for (GuestMethod upper : supertype.methods()) {
                if (upper.isOverridable() && mentionsUserClass(upper.descriptor())) {
                    GuestMethod lower = supertype.isInterface() && !type.isInterface()
                            ? Selection.select(type, upper)
                            : type.declaredMethod(upper.name(), upper.descriptor());
                    if (lower != null
                            && !lower.owner().namespace().equals(supertype.namespace())
                            && Selection.canOverride(lower, upper)) {
                        type.kernel
                                .linker()
                                .constrain(thread, lower.owner(), supertype, upper.name(), upper.descriptor());
                    }
                }
            }
        }
    }

    /** Only the JDK can define classes under {@code java/}, so all loaders agree on those. */
    private static boolean mentionsUserClass(String descriptor) {
        for (int at = descriptor.indexOf('L'); at >= 0; at = descriptor.indexOf('L', descriptor.indexOf(';', at))) {
            if (!descriptor.startsWith("java/", at + 1)) {
                return true;
            }
        }
        return false;
    }

    /** The first step of initialisation: the statics that have a ConstantValue attribute. */
    static void assignConstants(GuestThread thread, RuntimeClass type) {
        for (GuestField field : type.fields()) {
            if (field.isStatic() && field.info() instanceof FieldInfo info && info.constantValueIndex() != 0) {
                try (var _ = thread.scope()) {
                    Constant constant = type.pool().resolveConstant(thread, info.constantValueIndex());
                    Handle statics = thread.handle(type.statics());
                    if (field.kind() == Kind.REFERENCE) {
                        statics.set(field, thread.handle(Objects.requireNonNull(constant.root())));
                    } else {
                        statics.set(field, constant.bits());
                    }
                }
            }
        }
    }
}
