package vm.kernel.classes;

import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import vm.api.classfile.ClassFile;
import vm.api.memory.Memory;
import vm.api.memory.ObjectLayout;
import vm.api.model.GuestClass;
import vm.api.model.GuestField;
import vm.api.runtime.GuestThread;
import vm.api.runtime.Handle;
import vm.kernel.boot.Kernel;

/** Makes {@code Class} objects, which run no constructor. */
@Singleton
public final class Mirrors {
    private static final int ACC_SUPER = 0x20;
    private static final int WRITTEN_FLAGS = 0x7FFF;
    static final int VISIBILITY = Modifier.PUBLIC | Modifier.PROTECTED | Modifier.PRIVATE;
    static final int ABSTRACT_FINAL = Modifier.ABSTRACT | Modifier.FINAL;

    private record Fields(
            GuestClass type,
            GuestField loader,
            GuestField module,
            GuestField component,
            GuestField modifiers,
            GuestField primitive,
            GuestField protectionDomain,
            GuestField classData) {}

    private final Kernel kernel;
    private @Nullable Fields fields;
    private int idOffset;

    @Inject
    Mirrors(Kernel kernel) {
        this.kernel = kernel;
    }

    /** Learns the layout of {@code Class}, and gives mirrors to the classes that were loaded before it. */
    void start(GuestThread thread, GuestClass type, List<RuntimeClass> early) {
        idOffset = type.field("vmclass").offset();
        fields = new Fields(
                type,
                type.field("classLoader"),
                type.field("module"),
                type.field("componentType"),
                type.field("modifiers"),
                type.field("primitive"),
                type.field("protectionDomain"),
                type.field("classData"));
        for (RuntimeClass each : List.copyOf(early)) {
            create(thread, each, null, null);
        }
    }

    int classId(int mirror) {
        return Memory.getInt(ObjectLayout.address(mirror) + idOffset);
    }

    /** Leaves a handle to the mirror in the caller's scope. */
    void create(GuestThread thread, RuntimeClass type, @Nullable Handle protectionDomain, @Nullable Handle classData) {
        Fields known = fields;
        if (known == null) {
            return;
        }
        Handle mirror = thread.handle(kernel.heap().allocateInstance(thread, known.type.id(), known.type.shape()));
        Memory.putInt(ObjectLayout.address(mirror.ref()) + idOffset, type.id());
        type.mirror = type.retain(mirror.ref());
        mirror.set(known.loader, type.namespace().loader(thread));
        mirror.set(known.module, kernel.modules().objectOf(thread, type));
        mirror.set(known.modifiers, modifiers(type));
        mirror.set(known.primitive, type.isPrimitive());
        if (type.componentType() instanceof RuntimeClass component) {
            mirror.set(known.component, thread.handle(component.mirror()));
        }
        if (protectionDomain != null) {
            mirror.set(known.protectionDomain, protectionDomain);
        }
        if (classData != null) {
            mirror.set(known.classData, classData);
        }
    }

    void fillModules(GuestThread thread, List<RuntimeClass> early) {
        for (RuntimeClass type : List.copyOf(early)) {
            if (type.mirror != null) {
                thread.handle(type.mirror)
                        .set(
                                Objects.requireNonNull(fields).module,
                                kernel.modules().objectOf(thread, type));
            }
        }
    }

    private static int modifiers(RuntimeClass type) {
        if (type.componentType() instanceof RuntimeClass component) {
            return ABSTRACT_FINAL | (modifiers(component) & VISIBILITY);
        }
        int flags = type.accessFlags();
        if (type.file() instanceof ClassFile file) {
            for (ClassFile.InnerClass inner : file.innerClasses()) {
                if (inner.innerIndex() != 0
                        && file.pool().text(inner.innerIndex()).equals(type.name())) {
                    flags = inner.accessFlags();
                    break;
                }
            }
        }
        return flags & WRITTEN_FLAGS & ~ACC_SUPER;
    }
}
