package vm.loader;

import static vm.bytecode.Opcodes.ILOAD_0;
import static vm.bytecode.Opcodes.IRETURN;

import java.lang.reflect.Modifier;
import java.util.List;
import java.util.Objects;
import org.objectweb.asm.Attribute;
import org.objectweb.asm.ByteVector;
import org.objectweb.asm.ClassWriter;
import vm.api.classfile.MethodBody;
import vm.api.classfile.MethodBody.ExceptionHandler;
import vm.loader.classfile.Versions;
import vm.loader.format.FormatCheck;

/** Builds a class around one method, {@code static int run(int)}, whose code is written as given. */
final class Probe {
    private Probe() {}

    static byte[] of(int version, int maxStack, int maxLocals, List<ExceptionHandler> handlers, byte[] code) {
        return of(version, maxStack, maxLocals, handlers, code, new byte[0]);
    }

    /** A sound method of version 50 with this StackMapTable. */
    static byte[] withStackMaps(byte[] table) {
        return of(Versions.JAVA_6, 1, 2, List.of(), code(ILOAD_0, IRETURN), table);
    }

    private static byte[] of(
            int version, int maxStack, int maxLocals, List<ExceptionHandler> handlers, byte[] code, byte[] stackMaps) {
        ClassWriter writer = new ClassWriter(0);
        writer.visit(version, Modifier.PUBLIC, "Probe", null, "java/lang/Object", null);
        writer.visitMethod(Modifier.PUBLIC | Modifier.STATIC, "run", "(I)I", null, null)
                .visitAttribute(new Attribute("Code") {
                    @Override
                    protected ByteVector write(ClassWriter owner, byte[] none, int length, int stack, int locals) {
                        ByteVector out = new ByteVector().putShort(maxStack).putShort(maxLocals);
                        out.putInt(code.length)
                                .putByteArray(code, 0, code.length)
                                .putShort(handlers.size());
                        for (ExceptionHandler handler : handlers) {
                            out.putShort(handler.start()).putShort(handler.end());
                            out.putShort(handler.target()).putShort(0);
                        }
                        out.putShort(1).putShort(owner.newUTF8("StackMapTable")).putInt(stackMaps.length);
                        return out.putByteArray(stackMaps, 0, stackMaps.length);
                    }
                });
        return writer.toByteArray();
    }

    static byte[] code(int... items) {
        byte[] code = new byte[items.length];
        for (int i = 0; i < items.length; i++) {
            code[i] = (byte) items[i];
        }
        return code;
    }

    /** The same class with its subroutines expanded. */
    static byte[] expanded(byte[] probe) {
        MethodBody body = Objects.requireNonNull(
                FormatCheck.parse(probe, "Probe", false).methods().getFirst().body());
        return of(Versions.JAVA_5, body.maxStack(), body.maxLocals(), body.handlers(), body.code());
    }

    static Object run(byte[] probe, int argument) throws ReflectiveOperationException {
        return new Trial.OneClassLoader()
                .define(probe)
                .getMethod("run", int.class)
                .invoke(null, argument);
    }
}
