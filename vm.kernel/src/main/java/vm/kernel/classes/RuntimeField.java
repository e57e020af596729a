package vm.kernel.classes;

import org.jspecify.annotations.Nullable;
import vm.api.classfile.ClassFile;
import vm.api.classfile.FieldInfo;
import vm.api.model.GuestField;
import vm.api.model.Kind;

/** A declared or injected field. */
final class RuntimeField implements GuestField {
    private final RuntimeClass owner;
    private final int slot;
    private final String name;
    private final String descriptor;
    private final Kind kind;
    private final @Nullable FieldInfo info;
    int offset;

    RuntimeField(RuntimeClass owner, int slot, String name, String descriptor, @Nullable FieldInfo info) {
        this.owner = owner;
        this.slot = slot;
        this.name = name;
        this.descriptor = descriptor;
        this.kind = Kind.of(descriptor);
        this.info = info;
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
    public String name() {
        return name;
    }

    @Override
    public String descriptor() {
        return descriptor;
    }

    @Override
    public Kind kind() {
        return kind;
    }

    @Override
    public int accessFlags() {
        return info == null ? 0 : info.accessFlags();
    }

    @Override
    public int offset() {
        return offset;
    }

    @Override
    public @Nullable FieldInfo info() {
        return info;
    }

    @Override
    public boolean isTrustedFinal() {
        return isFinal()
                && (isStatic()
                        || owner.isHidden()
                        || (owner.file() instanceof ClassFile file && file.recordComponents() != null));
    }

    @Override
    public boolean isStable() {
        return owner.isPrivileged() && info != null && info.hasAnnotation("Ljdk/internal/vm/annotation/Stable;");
    }

    @Override
    public String toString() {
        return owner + "." + name;
    }
}
