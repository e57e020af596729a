package vm.loader.verify;

import java.lang.reflect.Modifier;
import java.util.HashMap;
import java.util.Map;
import vm.api.classfile.ClassFile;
import vm.api.classfile.FieldInfo;
import vm.api.classfile.MethodInfo;

/** Answers by loading classes through the loader of the class being verified, and only those that it is asked about. */
final class LoadedHierarchy implements Hierarchy {
    private final LoadedClass current;
    private final Map<String, LoadedClass> known = new HashMap<>();

    LoadedHierarchy(LoadedClass current) {
        this.current = current;
        known.put(current.name(), current);
    }

    @Override
    public String thisName() {
        return current.name();
    }

    @Override
    public boolean isInterface(String name) {
        return Modifier.isInterface(load(name).file().accessFlags());
    }

    @Override
    public boolean isSubclass(String name, String ancestor) {
        return isSubclass(load(name), load(ancestor));
    }

    @Override
    public String commonSuperclass(String first, String second) {
        if (isInterface(first) || isInterface(second)) {
            return Types.OBJECT_NAME;
        }
        LoadedClass other = load(second);
        for (LoadedClass type = load(first); type != null; type = type.superclass()) {
            // Types are compared by name, so the result must be what its name means to this loader.
            if (isSubclass(other, type) && !current.seesNamesakeOf(type)) {
                known.putIfAbsent(type.name(), type);
                return type.name();
            }
        }
        return Types.OBJECT_NAME;
    }

    @Override
    public boolean extendsClass(String name) {
        for (LoadedClass type = current.superclass(); type != null; type = type.superclass()) {
            if (type.name().equals(name)) {
                return true;
            }
        }
        return false;
    }

    @Override
    public boolean implementsDirectly(String name) {
        return current.file().interfaceNames().contains(name);
    }

    @Override
    public boolean declaresField(String name, String descriptor) {
        return flagsOfMember(current.file(), name, descriptor) >= 0;
    }

    @Override
    public boolean isProtectedElsewhere(String owner, String name, String descriptor) {
        if (!extendsClass(owner) || !isSubclass(current, load(owner))) {
            return false;
        }
        for (LoadedClass type = load(owner); type != null; type = type.superclass()) {
            int flags = flagsOfMember(type.file(), name, descriptor);
            if (flags >= 0) {
                return Modifier.isProtected(flags) && !current.sharesPackageWith(type);
            }
        }
        return false;
    }

    /** Returns -1 if the class declares no such field or method. */
    private static int flagsOfMember(ClassFile file, String name, String descriptor) {
        if (descriptor.charAt(0) == '(') {
            for (MethodInfo method : file.methods()) {
                if (method.name().equals(name) && method.descriptor().equals(descriptor)) {
                    return method.accessFlags();
                }
            }
            return -1;
        }
        for (FieldInfo field : file.fields()) {
            if (field.name().equals(name) && field.descriptor().equals(descriptor)) {
                return field.accessFlags();
            }
        }
        return -1;
    }

    private static boolean isSubclass(LoadedClass start, LoadedClass ancestor) {
        for (LoadedClass type = start; type != null; type = type.superclass()) {
            if (type.equals(ancestor)) {
                return true;
            }
        }
        return false;
    }

    private LoadedClass load(String name) {
        LoadedClass type = known.get(name);
        if (type == null) {
            type = current.load(name);
            known.put(name, type);
        }
        return type;
    }
}
