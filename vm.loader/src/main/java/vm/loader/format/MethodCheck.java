package vm.loader.format;

import java.lang.reflect.Modifier;
import vm.api.classfile.ConstantPool;
import vm.loader.classfile.Flags;
import vm.loader.classfile.Versions;

/** Checks a method (JVMS 4.6). */
final class MethodCheck extends AttributesCheck {
    private static final int MAX_ARGUMENT_SLOTS = 255;

    private final Names names;
    private final boolean needsCode;
    private final int argumentSlots;

    private MethodCheck(Input in, Names names, boolean needsCode, int argumentSlots) {
        super(in);
        this.names = names;
        this.needsCode = needsCode;
        this.argumentSlots = argumentSlots;
    }

    static void check(Input in, Names names, boolean inInterface) {
        int rawFlags = in.u2();
        String name = in.text("method name");
        names.checkMethodName(name);
        int descriptor = in.index(ConstantPool.UTF8, "method signature");
        int flags = Flags.ofMethod(rawFlags, name, in.version);
        if (name.equals("<clinit>")) {
            in.require(in.version < Versions.JAVA_7 || Modifier.isStatic(rawFlags), "Method <clinit> is not static");
        } else {
            FlagRules.checkMethod(in, flags, name, inInterface);
        }
        in.require(!inInterface || !name.equals("<init>"), "Interface cannot have a method named <init>");
        int slots = names.checkMethodDescriptor(name, descriptor) + (Modifier.isStatic(flags) ? 0 : 1);
        names.checkInitializerDescriptor(name, in.pool.text(descriptor));
        in.require(slots <= MAX_ARGUMENT_SLOTS, "Too many arguments in method signature");

        boolean needsCode = (flags & (Modifier.NATIVE | Modifier.ABSTRACT)) == 0;
        MethodCheck attributes = new MethodCheck(in, names, needsCode, slots);
        attributes.run();
        in.require(
                !needsCode || attributes.has("Code"), "Absent Code attribute in method that is not native or abstract");
    }

    @Override
    boolean readBody(String name, int end) {
        switch (name) {
            case "Code" -> {
                in.require(needsCode, "Code attribute in native or abstract methods");
                once(name);
                CodeCheck.check(in, names, argumentSlots);
            }
            case "Exceptions" -> in.classes("exception name");
            case "MethodParameters" -> {
                once(name);
                in.skip(4 * in.u1());
            }
            case "AnnotationDefault", "RuntimeVisibleParameterAnnotations", "RuntimeInvisibleParameterAnnotations" -> {
                once(name);
                return false;
            }
            default -> {
                return isMarker(name) || super.readBody(name, end);
            }
        }
        return true;
    }
}
