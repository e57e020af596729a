package vm.loader.classfile;

import java.lang.reflect.Modifier;

/** Access flags as the VM understands them: without unassigned bits, and with what old compilers left out. */
public final class Flags {
    public static final int SUPER = 0x0020;
    public static final int BRIDGE = 0x0040;
    public static final int ANNOTATION = 0x2000;
    public static final int ENUM = 0x4000;
    public static final int MODULE = 0x8000;
    public static final int VISIBILITY = Modifier.PUBLIC | Modifier.PROTECTED | Modifier.PRIVATE;

    private static final int OF_CLASS = 0x7631;
    private static final int OF_INNER_CLASS = OF_CLASS | VISIBILITY | Modifier.STATIC;
    private static final int OF_FIELD = 0x50DF;
    private static final int OF_METHOD = 0x1DFF;

    private Flags() {}

    public static int ofClass(int raw, int version) {
        return ofType(raw, OF_CLASS, version);
    }

    public static int ofInnerClass(int raw, int version) {
        return ofType(raw, OF_INNER_CLASS, version);
    }

    public static int ofField(int raw) {
        return raw & OF_FIELD;
    }

    public static int ofMethod(int raw, String name, int version) {
        if (!name.equals("<clinit>")) {
            return raw & OF_METHOD;
        }
        boolean mayBeStrict = version >= Versions.JAVA_7 && version < Versions.JAVA_17;
        return Modifier.STATIC | (mayBeStrict ? raw & Modifier.STRICT : 0);
    }

    private static int ofType(int raw, int assigned, int version) {
        int flags = raw & (version >= Versions.JAVA_9 ? assigned | MODULE : assigned);
        return Modifier.isInterface(flags) && version < Versions.JAVA_6 ? flags | Modifier.ABSTRACT : flags;
    }
}
