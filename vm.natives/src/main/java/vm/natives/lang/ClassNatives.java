package vm.natives.lang;

import java.nio.ByteBuffer;
import java.util.List;
import org.jspecify.annotations.Nullable;
import vm.api.Vm;
import vm.api.classfile.ClassFile;
import vm.api.model.GuestClass;
import vm.api.model.GuestField;
import vm.api.model.Kind;
import vm.api.runtime.Classes;
import vm.api.runtime.GuestThread;
import vm.api.runtime.Handle;
import vm.natives.binding.Native;
import vm.natives.binding.NativesOf;
import vm.natives.reflect.Members;

/** Finds classes, and tells what their class files say of each as a whole. */
@NativesOf("java.lang.Class")
final class ClassNatives {
    private final Vm vm;
    private final Classes classes;
    private final AssertionFlags assertions;
    private final GuestField nameField;

    ClassNatives(Vm vm, GuestClass owner, AssertionFlags assertions) {
        this.vm = vm;
        this.classes = vm.classes();
        this.assertions = assertions;
        this.nameField = owner.field("name");
    }

    @Native
    GuestClass forName0(GuestThread thread, String name, boolean initialize, Handle loader, Handle caller)
            throws ClassNotFoundException {
        String internal = ClassNames.withSlashes(name);
        GuestClass type = name.indexOf('/') < 0 && ClassNames.isWellFormed(internal)
                ? classes.tryLoad(thread, classes.namespaceOf(thread, loader), internal)
                : null;
        if (type == null) {
            throw new ClassNotFoundException(name.indexOf('/') < 0 ? internal : name);
        }
        if (initialize && !type.isArray()) {
            type.initialize(thread);
        }
        return type;
    }

    @Native
    GuestClass getPrimitiveClass(String name) throws ClassNotFoundException {
        for (Kind kind : Kind.values()) {
            if (kind != Kind.REFERENCE && kind.keyword().equals(name)) {
                return classes.primitive(kind);
            }
        }
        throw new ClassNotFoundException(name);
    }

    @Native
    Handle initClassName(GuestThread thread, Handle self) {
        Handle name = vm.strings().intern(thread, classes.ofMirror(self).javaName());
        self.set(nameField, name);
        return name;
    }

    @Native
    List<GuestClass> getInterfaces0(GuestClass self) {
        return self.interfaces();
    }

    @Native
    boolean desiredAssertionStatus0(GuestClass type) {
        // Under the flat loader the application's classes are boot classes too, but in no named module.
        boolean isSystemClass = type.namespace().isBoot()
                && (!vm.modules().isReady() || type.module().name() != null);
        return type.file() != null && assertions.areEnabledIn(type.javaName(), isSystemClass);
    }

    @Native
    @Nullable
    String getGenericSignature0(GuestClass self) {
        ClassFile file = self.file();
        return file == null ? null : file.signature();
    }

    @Native
    byte @Nullable [] getRawAnnotations(GuestClass self) {
        ClassFile file = self.file();
        return file == null ? null : file.attribute(Members.ANNOTATIONS);
    }

    @Native
    byte @Nullable [] getRawTypeAnnotations(GuestClass self) {
        ClassFile file = self.file();
        return file == null ? null : file.attribute(Members.TYPE_ANNOTATIONS);
    }

    @Native
    @Nullable
    Handle getConstantPool(GuestThread thread, GuestClass self) {
        if (self.file() == null) {
            return null;
        }
        GuestClass poolClass = classes.boot(thread, "jdk/internal/reflect/ConstantPool");
        Handle pool = thread.handle(vm.heap().newInstance(thread, poolClass));
        pool.set(poolClass.field("constantPoolOop"), thread.handle(self.mirror()));
        return pool;
    }

    /** The minor version in the high half, and the major in the low. */
    @Native
    int getClassFileVersion0(GuestClass self) {
        ClassFile file = self.file();
        return file == null
                ? java.lang.classfile.ClassFile.latestMajorVersion()
                : ByteBuffer.wrap(file.bytes()).getInt(Integer.BYTES);
    }

    @Native
    int getClassAccessFlagsRaw0(GuestClass self) {
        return self.accessFlags();
    }
}
