package vm.natives.reflect;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import vm.api.classfile.Attributed;
import vm.api.classfile.ClassFile;
import vm.api.classfile.Descriptors;
import vm.api.classfile.FieldInfo;
import vm.api.classfile.MethodInfo;
import vm.api.model.GuestClass;
import vm.api.model.GuestField;
import vm.api.model.GuestMethod;
import vm.api.runtime.GuestThread;
import vm.api.runtime.Handle;
import vm.natives.binding.GuestArrays;

/** Converts between the VM's fields and methods and the objects of {@code java.lang.reflect}. */
public final class Members {
    public static final String ANNOTATIONS = "RuntimeVisibleAnnotations";
    public static final String TYPE_ANNOTATIONS = "RuntimeVisibleTypeAnnotations";

    public static final String FIELD = "java/lang/reflect/Field";
    static final String METHOD = "java/lang/reflect/Method";
    static final String CONSTRUCTOR = "java/lang/reflect/Constructor";
    static final String RECORD_COMPONENT = "java/lang/reflect/RecordComponent";

    private static final int FIELD_MODIFIERS = 0x50DF;
    private static final int METHOD_MODIFIERS = 0x1DFF;

    private static final String NEW_FIELD =
            "(Ljava/lang/Class;Ljava/lang/String;Ljava/lang/Class;IZILjava/lang/String;[B)V";
    private static final String NEW_METHOD =
            "(Ljava/lang/Class;Ljava/lang/String;[Ljava/lang/Class;Ljava/lang/Class;[Ljava/lang/Class;IILjava/lang/String;[B[B[B)V";
    private static final String NEW_CONSTRUCTOR =
            "(Ljava/lang/Class;[Ljava/lang/Class;[Ljava/lang/Class;IILjava/lang/String;[B[B)V";

    private Members() {}

    /** The field behind a {@code Field}. */
    public static GuestField field(GuestThread thread, Handle reflected) {
        return ownerOf(thread, reflected).fields().get(slotOf(reflected));
    }

    /** The method behind a {@code Method} or {@code Constructor}. */
    public static GuestMethod method(GuestThread thread, Handle reflected) {
        return ownerOf(thread, reflected).methods().get(slotOf(reflected));
    }

    public static int modifiers(GuestField field) {
        return field.accessFlags() & FIELD_MODIFIERS;
    }

    public static int modifiers(GuestMethod method) {
        return method.accessFlags() & METHOD_MODIFIERS;
    }

    private static GuestClass ownerOf(GuestThread thread, Handle reflected) {
        return thread.vm().classes().ofMirror(reflected.get(reflected.type().field("clazz")));
    }

    private static int slotOf(Handle reflected) {
        return reflected.getInt(reflected.type().field("slot"));
    }

    static Handle reflect(GuestThread thread, GuestField field) {
        FieldInfo info = Objects.requireNonNull(field.info());
        return thread.construct(
                constructor(thread, FIELD, NEW_FIELD),
                field.owner(),
                thread.vm().strings().intern(thread, field.name()),
                typeOf(thread, field.owner(), field.descriptor()),
                modifiers(field),
                field.isTrustedFinal(),
                field.slot(),
                info.signature(),
                attribute(thread, info, ANNOTATIONS));
    }

    static Handle reflect(GuestThread thread, GuestMethod method) {
        MethodInfo info = method.info();
        Handle parameters = GuestArrays.ofClasses(thread, parameterTypes(thread, method));
        Handle exceptions = GuestArrays.ofClasses(thread, exceptionTypes(thread, method));
        Handle annotations = attribute(thread, info, ANNOTATIONS);
        Handle parameterAnnotations = attribute(thread, info, "RuntimeVisibleParameterAnnotations");
        if (method.isConstructor()) {
            return thread.construct(
                    constructor(thread, CONSTRUCTOR, NEW_CONSTRUCTOR),
                    method.owner(),
                    parameters,
                    exceptions,
                    modifiers(method),
                    method.slot(),
                    info.signature(),
                    annotations,
                    parameterAnnotations);
        }
        return thread.construct(
                constructor(thread, METHOD, NEW_METHOD),
                method.owner(),
                thread.vm().strings().intern(thread, method.name()),
                parameters,
                typeOf(thread, method.owner(), Descriptors.result(method.descriptor())),
                exceptions,
                modifiers(method),
                method.slot(),
                info.signature(),
                annotations,
                parameterAnnotations,
                attribute(thread, info, "AnnotationDefault"));
    }

    static Handle reflect(GuestThread thread, GuestClass owner, ClassFile.RecordComponent component) {
        GuestMethod constructor = constructor(thread, RECORD_COMPONENT, "()V");
        GuestClass type = constructor.owner();
        Handle reflected = thread.construct(constructor);
        reflected.set(type.field("clazz"), thread.handle(owner.mirror()));
        reflected.set(type.field("name"), thread.vm().strings().intern(thread, component.name()));
        reflected.set(
                type.field("type"),
                thread.handle(typeOf(thread, owner, component.descriptor()).mirror()));
        reflected.set(type.field("signature"), thread.vm().strings().toGuest(thread, component.signature()));
        reflected.set(type.field("annotations"), attribute(thread, component, ANNOTATIONS));
        reflected.set(type.field("typeAnnotations"), attribute(thread, component, TYPE_ANNOTATIONS));
        GuestMethod accessor = owner.declaredMethod(component.name(), "()" + component.descriptor());
        if (accessor != null) {
            reflected.set(type.field("accessor"), reflect(thread, accessor));
        }
        return reflected;
    }

    static List<GuestClass> parameterTypes(GuestThread thread, GuestMethod method) {
        List<GuestClass> types = new ArrayList<>();
        for (String parameter : Descriptors.parameters(method.descriptor())) {
            types.add(typeOf(thread, method.owner(), parameter));
        }
        return types;
    }

    private static List<GuestClass> exceptionTypes(GuestThread thread, GuestMethod method) {
        List<GuestClass> types = new ArrayList<>();
        for (int index : method.info().exceptionIndexes()) {
            types.add(method.owner().pool().resolveClass(thread, index));
        }
        return types;
    }

    private static GuestClass typeOf(GuestThread thread, GuestClass user, String descriptor) {
        return thread.vm().classes().loadType(thread, user.namespace(), descriptor);
    }

    private static GuestMethod constructor(GuestThread thread, String className, String descriptor) {
        return thread.vm().classes().boot(thread, className).method("<init>", descriptor);
    }

    private static Handle attribute(GuestThread thread, Attributed holder, String name) {
        byte[] bytes = holder.attribute(name);
        return bytes == null ? thread.nullHandle() : thread.vm().heap().newArrayOf(thread, bytes);
    }
}
