package vm.natives.reflect;

import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import vm.api.classfile.ClassFile;
import vm.api.model.GuestClass;
import vm.api.model.GuestField;
import vm.api.model.GuestMethod;
import vm.api.runtime.GuestThread;
import vm.api.runtime.Handle;
import vm.natives.binding.GuestArrays;
import vm.natives.binding.Native;
import vm.natives.binding.NativesOf;

/** The natives of {@code Class} that list its members. */
@NativesOf("java.lang.Class")
final class ClassMemberNatives {
    @Native
    Handle getDeclaredFields0(GuestThread thread, GuestClass self, boolean publicOnly) {
        List<Handle> fields = new ArrayList<>();
        if (self.file() != null) {
            self.link(thread);
            for (GuestField field : self.fields()) {
                if (field.info() != null && (!publicOnly || Modifier.isPublic(field.accessFlags()))) {
                    fields.add(Members.reflect(thread, field));
                }
            }
        }
        return GuestArrays.of(thread, Members.FIELD, fields);
    }

    @Native
    Handle getDeclaredMethods0(GuestThread thread, GuestClass self, boolean publicOnly) {
        return GuestArrays.of(thread, Members.METHOD, executables(thread, self, publicOnly, false));
    }

    @Native
    Handle getDeclaredConstructors0(GuestThread thread, GuestClass self, boolean publicOnly) {
        return GuestArrays.of(thread, Members.CONSTRUCTOR, executables(thread, self, publicOnly, true));
    }

    private static List<Handle> executables(
            GuestThread thread, GuestClass type, boolean publicOnly, boolean constructors) {
        List<Handle> executables = new ArrayList<>();
        if (type.file() != null) {
            type.link(thread);
            for (GuestMethod method : type.methods()) {
                boolean ofRightSort =
                        constructors ? method.isConstructor() : !method.name().startsWith("<");
                if (ofRightSort && (!publicOnly || Modifier.isPublic(method.accessFlags()))) {
                    executables.add(Members.reflect(thread, method));
                }
            }
        }
        return executables;
    }

    @Native
    boolean isRecord0(GuestClass self) {
        ClassFile file = self.file();
        return file != null
                && file.recordComponents() != null
                && Modifier.isFinal(file.accessFlags())
                && "java/lang/Record".equals(file.superName());
    }

    @Native
    @Nullable
    Handle getRecordComponents0(GuestThread thread, GuestClass self) {
        ClassFile file = self.file();
        List<ClassFile.RecordComponent> declared = file == null ? null : file.recordComponents();
        if (declared == null) {
            return null;
        }
        List<Handle> components = new ArrayList<>();
        for (ClassFile.RecordComponent component : declared) {
            components.add(Members.reflect(thread, self, component));
        }
        return GuestArrays.of(thread, Members.RECORD_COMPONENT, components);
    }
}
