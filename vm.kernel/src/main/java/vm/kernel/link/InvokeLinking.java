package vm.kernel.link;

import java.util.List;
import java.util.Objects;
import vm.api.classfile.ClassFile;
import vm.api.classfile.ConstantPool;
import vm.api.classfile.Descriptors;
import vm.api.engine.Constant;
import vm.api.engine.LinkedCall;
import vm.api.engine.LinkedCall.Dispatch;
import vm.api.model.GuestClass;
import vm.api.model.GuestMethod;
import vm.api.model.Kind;
import vm.api.runtime.GuestThread;
import vm.api.runtime.Handle;
import vm.api.runtime.Root;
import vm.kernel.boot.Kernel;

/** Resolves the pool entries that are guest objects, mostly by asking {@code java.lang.invoke}. Needs a handle scope. */
record InvokeLinking(Kernel kernel, GuestClass owner, KernelPool pool, GuestThread thread) {
    private static final String OBJECT = "Ljava/lang/Object;";
    private static final String CLASS = "Ljava/lang/Class;";
    private static final String MEMBER = "(" + CLASS + "I" + CLASS + "Ljava/lang/String;" + OBJECT;
    private static final String BOOTSTRAP = "(" + OBJECT + OBJECT + OBJECT + OBJECT + OBJECT;
    private static final String APPENDIX_TO_NAME = "[" + OBJECT + ")Ljava/lang/invoke/MemberName;";
    private static final int REF_INVOKE_VIRTUAL = 5;

    /** Dynamic constants that nest deeper than this are taken to be a cycle, for which JVMS 5.4.3.6 has an overflow. */
    private static final int MAX_NESTING = 1000;

    Constant constant(int index, int depth) {
        ConstantPool symbols = pool.symbols();
        return switch (symbols.tag(index)) {
            case ConstantPool.STRING -> retained(intern(symbols.text(index)));
            case ConstantPool.METHOD_TYPE -> retained(methodType(symbols.text(index)));
            case ConstantPool.METHOD_HANDLE -> retained(methodHandle(index));
            default -> dynamicConstant(index, depth);
        };
    }

    LinkedCall callSite(int index) {
        String descriptor = pool.symbols().descriptor(index);
        Handle bootstrap = bootstrapHandle(index);
        Handle type = methodType(descriptor);
        Handle arguments = bootstrapArguments(index, 0);
        Handle name = intern(pool.symbols().name(index));
        Handle appendix = newArray("java/lang/Object", 1);
        Handle invoker = thread.callObject(
                upcall("linkCallSite", BOOTSTRAP + APPENDIX_TO_NAME),
                owner,
                bootstrap,
                name,
                type,
                arguments,
                appendix);
        return linked(invoker, appendix, Descriptors.parameterSlots(descriptor), false);
    }

    /** Links a call of a signature-polymorphic method that is not a handle primitive. */
    LinkedCall adapter(GuestMethod declared, String descriptor) {
        Handle type = methodType(descriptor);
        Handle name = intern(declared.name());
        Handle appendix = newArray("java/lang/Object", 1);
        Handle invoker = thread.callObject(
                upcall("linkMethod", MEMBER + APPENDIX_TO_NAME),
                owner,
                REF_INVOKE_VIRTUAL,
                declared.owner(),
                name,
                type,
                appendix);
        return linked(invoker, appendix, Descriptors.parameterSlots(descriptor) + 1, true);
    }

    private LinkedCall linked(Handle invoker, Handle appendixBox, int stackSlots, boolean hasReceiver) {
        // The name keeps the invoker's class loaded.
        GuestMethod method = kernel.linker().targetOf(owner.retain(invoker.nonNull()).ref);
        Handle appendix = appendixBox.element(0);
        Root root = appendix.isNull() ? null : owner.retain(appendix.ref());
        return new LinkedCall(Dispatch.STATIC, method, stackSlots, hasReceiver, null, root);
    }

    private Handle methodType(String descriptor) {
        List<String> parameters = Descriptors.parameters(descriptor);
        Handle types = newArray("java/lang/Class", parameters.size());
        for (int i = 0; i < parameters.size(); i++) {
            types.setElement(i, thread.handle(type(parameters.get(i)).mirror()));
        }
        GuestClass result = type(Descriptors.result(descriptor));
        return thread.callObject(
                upcall("findMethodHandleType", "(" + CLASS + "[" + CLASS + ")Ljava/lang/invoke/MethodType;"),
                result,
                types);
    }

    private GuestClass type(String descriptor) {
        GuestClass type = kernel.classes().loadType(thread, owner.namespace(), descriptor);
        try {
            Access.checkClass(kernel, owner, type);
        } catch (Refusal refusal) {
            throw refusal.raise(thread);
        }
        return type;
    }

    private Handle methodHandle(int index) {
        ConstantPool symbols = pool.symbols();
        int member = symbols.handleMemberIndex(index);
        GuestClass named = pool.resolveClass(thread, symbols.ownerIndex(member));
        Resolver.checkSort(symbols.tag(member), named);
        String descriptor = symbols.descriptor(member);
        Object type = symbols.tag(member) == ConstantPool.FIELD ? type(descriptor) : methodType(descriptor);
        Handle name = intern(symbols.name(member));
        return thread.callObject(
                upcall("linkMethodHandleConstant", MEMBER + ")Ljava/lang/invoke/MethodHandle;"),
                owner,
                symbols.handleKind(index),
                named,
                name,
                type);
    }

    private Constant dynamicConstant(int index, int depth) {
        if (depth > MAX_NESTING) {
            throw thread.raise(StackOverflowError.class, null);
        }
        Handle bootstrap = bootstrapHandle(index);
        GuestClass type = type(pool.symbols().descriptor(index));
        Handle arguments = bootstrapArguments(index, depth + 1);
        Handle name = intern(pool.symbols().name(index));
        Handle value = thread.callObject(
                upcall("linkDynamicConstant", BOOTSTRAP + ")" + OBJECT), owner, bootstrap, name, type, arguments);
        return type.isPrimitive()
                ? new Constant(type.kind().onStack(), value.getLong(value.type().field("value")), null)
                : retained(value);
    }

    private ClassFile.BootstrapMethod bootstrapOf(int index) {
        return Objects.requireNonNull(owner.file())
                .bootstrapMethod(pool.symbols().bootstrapIndex(index));
    }

    private Handle bootstrapHandle(int index) {
        return boxed(bootstrapOf(index).handleIndex(), 0);
    }

    private Handle bootstrapArguments(int index, int depth) {
        List<Integer> indexes = bootstrapOf(index).argumentIndexes();
        if (indexes.isEmpty()) {
            return thread.nullHandle();
        }
        Handle arguments = newArray("java/lang/Object", indexes.size());
        for (int i = 0; i < indexes.size(); i++) {
            arguments.setElement(i, boxed(indexes.get(i), depth));
        }
        return arguments;
    }

    private Handle boxed(int index, int depth) {
        Constant constant = pool.resolveConstant(thread, index, depth);
        if (constant.kind() == Kind.REFERENCE) {
            return thread.handle((int) constant.value());
        }
        ConstantPool symbols = pool.symbols();
        Kind kind = symbols.tag(index) == ConstantPool.DYNAMIC ? Kind.of(symbols.descriptor(index)) : constant.kind();
        GuestClass box = kernel.classes().boot(thread, boxName(kind));
        return thread.callObject(box.method("valueOf", "(" + kind.letter() + ")" + box.descriptor()), constant.bits());
    }

    private static String boxName(Kind kind) {
        return switch (kind) {
            case BOOLEAN -> "java/lang/Boolean";
            case BYTE -> "java/lang/Byte";
            case CHAR -> "java/lang/Character";
            case SHORT -> "java/lang/Short";
            case INT -> "java/lang/Integer";
            case FLOAT -> "java/lang/Float";
            case LONG -> "java/lang/Long";
            case DOUBLE -> "java/lang/Double";
            case REFERENCE, VOID -> throw new IllegalArgumentException(kind + " has no box");
        };
    }

    private Constant retained(Handle value) {
        return new Constant(Kind.REFERENCE, 0, value.isNull() ? null : owner.retain(value.ref()));
    }

    private Handle intern(String text) {
        return kernel.strings().intern(thread, text);
    }

    private Handle newArray(String elementName, int length) {
        GuestClass type = kernel.classes().boot(thread, elementName).arrayClass(thread);
        return thread.handle(kernel.heap().newArray(thread, type, length));
    }

    private GuestMethod upcall(String name, String descriptor) {
        return kernel.classes()
                .boot(thread, "java/lang/invoke/MethodHandleNatives")
                .method(name, descriptor);
    }
}
