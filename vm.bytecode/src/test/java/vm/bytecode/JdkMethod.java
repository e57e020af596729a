package vm.bytecode;

import static org.mockito.ArgumentMatchers.anyInt;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;
import static org.mockito.Mockito.withSettings;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.classfile.Attributes;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassModel;
import java.lang.classfile.MethodModel;
import java.lang.classfile.attribute.CodeAttribute;
import java.lang.classfile.constantpool.DynamicConstantPoolEntry;
import java.lang.classfile.constantpool.MemberRefEntry;
import java.lang.classfile.constantpool.PoolEntry;
import java.lang.reflect.AccessFlag;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import vm.api.classfile.ConstantPool;
import vm.api.classfile.Descriptors;
import vm.api.classfile.MethodBody;
import vm.api.classfile.MethodBody.ExceptionHandler;
import vm.api.model.Kind;

/** A method of a host class, read by the JDK's own parser and shown through Tenon's interfaces. */
record JdkMethod(
        MethodModel model, CodeAttribute attribute, ConstantPool pool, byte[] code, List<ExceptionHandler> handlers)
        implements MethodBody {

    static List<JdkMethod> allOf(Class<?> type) {
        ClassModel model = parse(type);
        ConstantPool pool = poolOf(model);
        List<JdkMethod> methods = new ArrayList<>();
        for (MethodModel method : model.methods()) {
            method.findAttribute(Attributes.code())
                    .ifPresent(
                            code -> methods.add(new JdkMethod(method, code, pool, code.codeArray(), handlersOf(code))));
        }
        return methods;
    }

    static JdkMethod named(Class<?> type, String name) {
        return allOf(type).stream()
                .filter(method -> method.model.methodName().equalsString(name))
                .findFirst()
                .orElseThrow();
    }

    private static ClassModel parse(Class<?> type) {
        try (InputStream in = type.getResourceAsStream("/" + type.getName().replace('.', '/') + ".class")) {
            return ClassFile.of().parse(in.readAllBytes());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static ConstantPool poolOf(ClassModel model) {
        ConstantPool pool = mock(ConstantPool.class, withSettings().stubOnly());
        when(pool.tag(anyInt()))
                .then(call ->
                        model.constantPool().entryByIndex(call.getArgument(0)).tag());
        when(pool.descriptor(anyInt()))
                .then(call -> descriptorOf(model.constantPool().entryByIndex(call.getArgument(0))));
        return pool;
    }

    private static String descriptorOf(PoolEntry entry) {
        return entry instanceof MemberRefEntry member
                ? member.type().stringValue()
                : ((DynamicConstantPoolEntry) entry).type().stringValue();
    }

    private static List<ExceptionHandler> handlersOf(CodeAttribute code) {
        return code.exceptionHandlers().stream()
                .map(handler -> new ExceptionHandler(
                        code.labelToBci(handler.tryStart()),
                        code.labelToBci(handler.tryEnd()),
                        code.labelToBci(handler.handler()),
                        handler.catchType().map(PoolEntry::index).orElse(0)))
                .toList();
    }

    List<Kind> argumentKinds() {
        List<Kind> kinds = new ArrayList<>();
        if (!model.flags().has(AccessFlag.STATIC)) {
            kinds.add(Kind.REFERENCE);
        }
        Descriptors.parameters(model.methodType().stringValue()).forEach(type -> kinds.add(Kind.of(type)));
        return kinds;
    }

    FrameStates states() {
        return new FrameStates(pool, this, argumentKinds());
    }

    /** The index of the first instruction with an opcode. */
    int find(int opcode) {
        int bci = 0;
        while (Instructions.opcode(code, bci) != opcode) {
            bci = Instructions.next(code, bci);
        }
        return bci;
    }

    @Override
    public int maxLocals() {
        return attribute.maxLocals();
    }

    @Override
    public int maxStack() {
        return attribute.maxStack();
    }

    @Override
    public int line(int bci) {
        return -1;
    }

    @Override
    public @Nullable String localName(int slot, int bci) {
        return null;
    }

    @Override
    public String toString() {
        return model.methodName().stringValue() + model.methodType();
    }
}
