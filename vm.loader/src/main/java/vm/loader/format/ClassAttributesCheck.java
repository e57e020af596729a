package vm.loader.format;

import java.lang.reflect.Modifier;
import java.util.HashSet;
import java.util.Set;
import vm.api.classfile.ConstantPool;
import vm.loader.classfile.Flags;
import vm.loader.classfile.Versions;

/** Checks the attributes at the end of a class file. */
final class ClassAttributesCheck extends AttributesCheck {
    private final Names names;
    private final int classFlags;
    private int bootstrapMethods;

    private ClassAttributesCheck(Input in, Names names, int classFlags) {
        super(in);
        this.names = names;
        this.classFlags = classFlags;
    }

    static void check(Input in, Names names, int classFlags, int bootstrapMethodsUsed) {
        ClassAttributesCheck attributes = new ClassAttributesCheck(in, names, classFlags);
        attributes.run();
        in.require(
                !attributes.has("NestHost") || !attributes.has("NestMembers"),
                "Conflicting NestHost and NestMembers attributes");
        in.require(
                bootstrapMethodsUsed <= attributes.bootstrapMethods,
                attributes.has("BootstrapMethods")
                        ? "Short length on BootstrapMethods"
                        : "Missing BootstrapMethods attribute");
    }

    @Override
    boolean readBody(String name, int end) {
        switch (name) {
            case "SourceFile" -> in.index(ConstantPool.UTF8, "SourceFile attribute");
            case "SourceDebugExtension" -> in.at = end;
            case "InnerClasses" -> readInnerClasses(end);
            case "EnclosingMethod" -> {
                in.index(ConstantPool.CLASS, "class in EnclosingMethod attribute");
                in.optionalIndex(ConstantPool.NAME_AND_TYPE, "method in EnclosingMethod attribute");
            }
            case "BootstrapMethods" -> readBootstrapMethods();
            case "NestHost" -> in.index(ConstantPool.CLASS, "nest host");
            case "NestMembers" -> in.classes("nest member");
            case "Record" -> readRecordComponents();
            case "PermittedSubclasses" -> {
                in.require(!Modifier.isFinal(classFlags), "PermittedSubclasses attribute in final class");
                in.classes("permitted subclass");
            }
            default -> {
                return isMarker(name) || super.readBody(name, end);
            }
        }
        once(name);
        return true;
    }

    private void readInnerClasses(int end) {
        boolean lenient = in.version < Versions.JAVA_5;
        Set<Long> entries = new HashSet<>();
        for (int left = in.u2(); left > 0; left--) {
            int inner = in.index(ConstantPool.CLASS, "inner class");
            int outer = in.optionalIndex(ConstantPool.CLASS, "outer class");
            in.require(
                    outer == 0 || !in.pool.text(outer).startsWith("["),
                    "Outer class is an array class in InnerClasses attribute");
            int name = in.optionalIndex(ConstantPool.UTF8, "inner class name");
            in.require(inner != outer, "Class is both outer and inner class");
            int flags = Flags.ofInnerClass(in.u2(), in.version);
            FlagRules.checkClass(in, flags);
            boolean isNew = entries.add((long) inner << 48 | (long) outer << 32 | (long) name << 16 | flags);
            in.require(isNew || lenient, "Duplicate entry in InnerClasses attribute");
        }
        if (lenient) {
            in.at = end;
        }
    }

    private void readBootstrapMethods() {
        bootstrapMethods = in.u2();
        for (int i = 0; i < bootstrapMethods; i++) {
            in.index(ConstantPool.METHOD_HANDLE, "bootstrap method");
            for (int left = in.u2(); left > 0; left--) {
                in.require(in.pool.isLoadable(in.u2()), "Bootstrap argument has bad constant type");
            }
        }
    }

    private void readRecordComponents() {
        for (int left = in.u2(); left > 0; left--) {
            String name = in.text("name in Record attribute");
            names.checkFieldName(name);
            names.checkFieldDescriptor(name, in.index(ConstantPool.UTF8, "descriptor in Record attribute"));
            new AttributesCheck(in).run();
        }
    }
}
