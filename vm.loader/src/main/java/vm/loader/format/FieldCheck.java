package vm.loader.format;

import java.lang.reflect.Modifier;
import vm.api.classfile.ConstantPool;
import vm.loader.classfile.Flags;

/** Checks a field (JVMS 4.5). */
final class FieldCheck extends AttributesCheck {
    private final int flags;
    private final String descriptor;

    private FieldCheck(Input in, int flags, String descriptor) {
        super(in);
        this.flags = flags;
        this.descriptor = descriptor;
    }

    static void check(Input in, Names names, boolean inInterface) {
        int flags = Flags.ofField(in.u2());
        FlagRules.checkField(in, flags, inInterface);
        String name = in.text("field name");
        names.checkFieldName(name);
        int descriptor = in.index(ConstantPool.UTF8, "field signature");
        names.checkFieldDescriptor(name, descriptor);
        new FieldCheck(in, flags, in.pool.text(descriptor)).run();
    }

    @Override
    boolean readBody(String name, int end) {
        if (Modifier.isStatic(flags) && name.equals("ConstantValue")) {
            once(name);
            in.require(in.pool.tag(in.u2()) == constantTag(), "Inconsistent constant value type");
            return true;
        }
        return isMarker(name) || super.readBody(name, end);
    }

    private int constantTag() {
        return switch (descriptor) {
            case "Z", "B", "C", "S", "I" -> ConstantPool.INTEGER;
            case "J" -> ConstantPool.LONG;
            case "F" -> ConstantPool.FLOAT;
            case "D" -> ConstantPool.DOUBLE;
            case "Ljava/lang/String;" -> ConstantPool.STRING;
            default -> throw in.fault("Bad string initial value");
        };
    }
}
