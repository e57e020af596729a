package vm.kernel.link;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import vm.api.classfile.ConstantPool;
import vm.api.classfile.Descriptors;
import vm.api.engine.Constant;
import vm.api.model.GuestClass;
import vm.api.model.GuestField;
import vm.api.model.GuestMethod;
import vm.api.model.Kind;
import vm.api.runtime.GuestThread;
import vm.kernel.boot.Kernel;

/** Resolves numbers, classes and member references (JVMS 5.4.3.1 to 5.4.3.4). With no thread, it only peeks. */
record Resolver(
        Kernel kernel,
        GuestClass owner,
        KernelPool pool,
        @Nullable GuestThread thread) {
    /** Returns null only to a peek. */
    @Nullable
    Object resolve(int index) {
        ConstantPool symbols = pool.symbols();
        return switch (symbols.tag(index)) {
            case ConstantPool.INTEGER -> new Constant(Kind.INT, symbols.bits(index), null);
            case ConstantPool.FLOAT -> new Constant(Kind.FLOAT, symbols.bits(index), null);
            case ConstantPool.LONG -> new Constant(Kind.LONG, symbols.bits(index), null);
            case ConstantPool.DOUBLE -> new Constant(Kind.DOUBLE, symbols.bits(index), null);
            case ConstantPool.CLASS -> type(symbols.text(index));
            case ConstantPool.FIELD, ConstantPool.METHOD, ConstantPool.INTERFACE_METHOD -> member(symbols, index);
            default -> null;
        };
    }

    private @Nullable GuestClass type(String name) {
        // This is also how a hidden class, which no namespace knows, finds itself.
        if (name.equals(Objects.requireNonNull(owner.file()).name())) {
            return owner;
        }
        GuestClass type = thread == null ? loaded(name) : kernel.classes().load(thread, owner.namespace(), name);
        if (type != null) {
            Access.checkClass(kernel, owner, type);
        }
        return type;
    }

    private @Nullable GuestClass loaded(String name) {
        if (name.charAt(0) != '[') {
            return owner.namespace().find(name);
        }
        String descriptor = name.substring(1);
        Kind kind = Kind.of(descriptor);
        if (kind != Kind.REFERENCE) {
            return kernel.classes().primitiveArray(kind);
        }
        GuestClass component = loaded(Descriptors.className(descriptor));
        return component == null ? null : component.peekArrayClass();
    }

    private @Nullable Object member(ConstantPool symbols, int index) {
        int classIndex = symbols.ownerIndex(index);
        GuestClass named = thread == null ? pool.peekClass(classIndex) : pool.resolveClass(thread, classIndex);
        if (named == null) {
            return null;
        } else if (symbols.tag(index) == ConstantPool.FIELD) {
            return field(named, symbols.name(index), symbols.descriptor(index));
        }
        checkSort(symbols.tag(index), named);
        return method(named, symbols.name(index), symbols.descriptor(index));
    }

    /** Checks that a member reference with this tag may name this class. */
    static void checkSort(int tag, GuestClass named) {
        if (tag == ConstantPool.METHOD && named.isInterface()) {
            throw Refusal.incompatible("Found interface " + named + ", but class was expected");
        } else if (tag == ConstantPool.INTERFACE_METHOD && !named.isInterface()) {
            throw Refusal.incompatible("Found class " + named + ", but interface was expected");
        }
    }

    private GuestField field(GuestClass named, String name, String descriptor) {
        GuestField field = Lookup.field(named, name, descriptor);
        if (field == null) {
            throw new Refusal(
                    NoSuchFieldError.class,
                    "Class " + named + " does not have member field '" + Descriptors.sourceName(descriptor) + " " + name
                            + "'");
        }
        Access.checkField(thread, owner, named, field);
        KernelLinker.of(kernel).constraints().impose(thread, owner, field.owner(), name, descriptor);
        return field;
    }

    private @Nullable MethodReference method(GuestClass named, String name, String descriptor) {
        GuestMethod polymorphic = KernelLinker.primitiveNamed(name) == null ? Lookup.polymorphic(named, name) : null;
        if (polymorphic != null) {
            return thread == null
                    ? null
                    : new MethodReference(
                            named,
                            polymorphic,
                            new InvokeLinking(kernel, owner, pool, thread).adapter(polymorphic, descriptor));
        }
        KernelLinker linker = KernelLinker.of(kernel);
        GuestMethod method = linker.findMethod(named, name, descriptor);
        if (method == null || (method.isConstructor() && method.owner() != named)) {
            throw new Refusal(NoSuchMethodError.class, Messages.quoted(named, name, descriptor));
        }
        Access.checkMethod(thread, owner, named, method);
        linker.constraints().impose(thread, owner, method.owner(), name, method.descriptor());
        return new MethodReference(named, method, null);
    }
}
