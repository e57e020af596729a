package vm.jit.emit;

import static org.objectweb.asm.Opcodes.AALOAD;
import static org.objectweb.asm.Opcodes.AASTORE;
import static org.objectweb.asm.Opcodes.ACC_FINAL;
import static org.objectweb.asm.Opcodes.ACC_PRIVATE;
import static org.objectweb.asm.Opcodes.ACC_PUBLIC;
import static org.objectweb.asm.Opcodes.ACC_STATIC;
import static org.objectweb.asm.Opcodes.ACC_SUPER;
import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.CHECKCAST;
import static org.objectweb.asm.Opcodes.DUP;
import static org.objectweb.asm.Opcodes.GETSTATIC;
import static org.objectweb.asm.Opcodes.ICONST_0;
import static org.objectweb.asm.Opcodes.INVOKESPECIAL;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.NEW;
import static org.objectweb.asm.Opcodes.PUTSTATIC;
import static org.objectweb.asm.Opcodes.RETURN;
import static org.objectweb.asm.Opcodes.SIPUSH;
import static org.objectweb.asm.Opcodes.V1_5;

import java.lang.invoke.MethodHandles;
import java.util.IdentityHashMap;
import java.util.Map;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Type;
import vm.api.model.GuestMethod;
import vm.jit.runtime.CompiledCode;

/**
 * A generated subclass of {@link CompiledCode}. Its constants come as class data and live in static finals, which the host
 * folds. It has the last class-file version that needs no stack maps, since working those out is slow.
 */
public final class HostClass {
    static final String UNSAFE = "jdk/internal/misc/Unsafe";

    private static final String SUPERCLASS = Type.getInternalName(CompiledCode.class);

    private record Field(String name, Class<?> type, int index) {}

    private final ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
    private final Map<Object, Field> fields = new IdentityHashMap<>();
    private final String name;
    private final int argumentSlots;
    private final Label end = new Label();
    private boolean usesUnsafe;

    HostClass(GuestMethod method) {
        this.name = "vm/jit/emit/Compiled_" + printable(method);
        this.argumentSlots = method.argumentSlots();
        writer.visit(V1_5, ACC_FINAL | ACC_SUPER, name, null, SUPERCLASS, null);
    }

    /** Names the guest's method in the host's profiles and logs. */
    private static String printable(GuestMethod method) {
        String owner = method.owner().name();
        StringBuilder text = new StringBuilder(owner.substring(owner.lastIndexOf('/') + 1) + "_" + method.name());
        text.setLength(Math.min(text.length(), 100));
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) > 'z' || !Character.isLetterOrDigit(text.charAt(i))) {
                text.setCharAt(i, '_');
            }
        }
        return text.toString();
    }

    MethodVisitor beginBody(String methodName, String descriptor) {
        return writer.visitMethod(ACC_PUBLIC, methodName, descriptor, null, null);
    }

    void endBody(MethodVisitor body) {
        body.visitLabel(end);
        finish(body);
    }

    /** In bytes of host bytecode. */
    public int codeSize() {
        return end.getOffset();
    }

    void loadConstant(MethodVisitor code, Object value, Class<?> type) {
        Field field = fields.computeIfAbsent(value, _ -> new Field("c" + fields.size(), type, fields.size()));
        code.visitFieldInsn(GETSTATIC, name, field.name, field.type.descriptorString());
    }

    void loadUnsafe(MethodVisitor code) {
        usesUnsafe = true;
        code.visitFieldInsn(GETSTATIC, name, "unsafe", "L" + UNSAFE + ";");
    }

    public CompiledCode instantiate() {
        // The first element is for the instance, which the initialiser makes: that is cheaper than reflection.
        Object[] data = new Object[1 + fields.size()];
        fields.forEach((value, field) -> data[1 + field.index] = value);
        addConstructor();
        addInitializer();
        try {
            MethodHandles.lookup().defineHiddenClassWithClassData(writer.toByteArray(), data, true);
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
        return (CompiledCode) data[0];
    }

    private void addConstructor() {
        MethodVisitor code = writer.visitMethod(0, "<init>", "()V", null, null);
        code.visitVarInsn(ALOAD, 0);
        code.visitIntInsn(SIPUSH, argumentSlots);
        code.visitMethodInsn(INVOKESPECIAL, SUPERCLASS, "<init>", "(I)V", false);
        code.visitInsn(RETURN);
        finish(code);
    }

    private void addInitializer() {
        MethodVisitor code = writer.visitMethod(ACC_STATIC, "<clinit>", "()V", null, null);
        String handles = "java/lang/invoke/MethodHandles";
        String lookup = "L" + handles + "$Lookup;";
        code.visitMethodInsn(INVOKESTATIC, handles, "lookup", "()" + lookup, false);
        code.visitLdcInsn("_");
        code.visitLdcInsn(Type.getType(Object[].class));
        String classData = "(" + lookup + "Ljava/lang/String;Ljava/lang/Class;)Ljava/lang/Object;";
        code.visitMethodInsn(INVOKESTATIC, handles, "classData", classData, false);
        code.visitTypeInsn(CHECKCAST, "[Ljava/lang/Object;");
        for (Field field : fields.values()) {
            code.visitInsn(DUP);
            code.visitIntInsn(SIPUSH, 1 + field.index);
            code.visitInsn(AALOAD);
            code.visitTypeInsn(CHECKCAST, Type.getInternalName(field.type));
            define(code, field.name, field.type.descriptorString());
        }
        if (usesUnsafe) {
            code.visitMethodInsn(INVOKESTATIC, UNSAFE, "getUnsafe", "()L" + UNSAFE + ";", false);
            define(code, "unsafe", "L" + UNSAFE + ";");
        }
        code.visitInsn(ICONST_0);
        code.visitTypeInsn(NEW, name);
        code.visitInsn(DUP);
        code.visitMethodInsn(INVOKESPECIAL, name, "<init>", "()V", false);
        code.visitInsn(AASTORE);
        code.visitInsn(RETURN);
        finish(code);
    }

    private void define(MethodVisitor initializer, String field, String descriptor) {
        writer.visitField(ACC_PRIVATE | ACC_STATIC | ACC_FINAL, field, descriptor, null, null);
        initializer.visitFieldInsn(PUTSTATIC, name, field, descriptor);
    }

    private static void finish(MethodVisitor code) {
        code.visitMaxs(0, 0);
        code.visitEnd();
    }
}
