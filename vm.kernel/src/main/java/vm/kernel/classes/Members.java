package vm.kernel.classes;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import vm.api.classfile.ClassFile;
import vm.api.classfile.FieldInfo;
import vm.api.classfile.MethodInfo;
import vm.api.model.GuestField;
import vm.api.model.GuestMethod;

/** The fields and methods that one class declares. */
final class Members {
    static final Members NONE = new Members();

    /** The int field that the VM adds to each of these classes of the JDK. */
    private static final Map<String, String> INJECTED = Map.of(
            "java/lang/Class", "vmclass",
            "java/lang/ClassLoader", "vmnamespace",
            "java/lang/Module", "vmmodule",
            "java/lang/invoke/MemberName", "vmtarget",
            "java/lang/invoke/ResolvedMethodName", "vmtarget");

    /** Below this many methods, a scan is quicker than building an index. */
    private static final int SCAN_LIMIT = 12;

    final List<GuestField> fields;
    final List<GuestMethod> methods;
    private volatile @Nullable Map<String, List<GuestMethod>> byName;

    private Members() {
        fields = List.of();
        methods = List.of();
    }

    Members(RuntimeClass owner, ClassFile file) {
        List<GuestField> allFields = new ArrayList<>();
        for (FieldInfo info : file.fields()) {
            allFields.add(new RuntimeField(owner, allFields.size(), info.name(), info.descriptor(), info));
        }
        if (owner.namespace().isBoot() && INJECTED.get(file.name()) instanceof String injected) {
            allFields.add(new RuntimeField(owner, allFields.size(), injected, "I", null));
        }
        List<GuestMethod> allMethods = new ArrayList<>();
        for (MethodInfo info : file.methods()) {
            allMethods.add(new RuntimeMethod(owner, info, allMethods.size(), null, null));
        }
        fields = List.copyOf(allFields);
        methods = List.copyOf(allMethods);
    }

    @Nullable
    GuestMethod method(String name, String descriptor) {
        for (GuestMethod method : methods.size() <= SCAN_LIMIT ? methods : index().getOrDefault(name, List.of())) {
            if (method.name().equals(name) && method.descriptor().equals(descriptor)) {
                return method;
            }
        }
        return null;
    }

    private Map<String, List<GuestMethod>> index() {
        Map<String, List<GuestMethod>> index = byName;
        if (index == null) {
            index = HashMap.newHashMap(methods.size());
            for (GuestMethod method : methods) {
                index.computeIfAbsent(method.name(), _ -> new ArrayList<>(1)).add(method);
            }
            byName = index;
        }
        return index;
    }
}
