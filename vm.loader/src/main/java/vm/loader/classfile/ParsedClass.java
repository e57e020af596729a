package vm.loader.classfile;

import static vm.loader.classfile.Bytes.u2;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import vm.api.classfile.ClassFile;
import vm.api.classfile.FieldInfo;
import vm.api.classfile.MethodInfo;

/** A view of a well-formed class file. Making it only finds the members; all else is read when it is asked for. */
public final class ParsedClass extends AttributeTable implements ClassFile {
    private final List<FieldInfo> fields;
    private final List<MethodInfo> methods;
    private volatile int @Nullable [] bootstrapOffsets;

    private ParsedClass(ParsedPool pool, List<FieldInfo> fields, List<MethodInfo> methods, int attributes) {
        super(pool, attributes);
        this.fields = fields;
        this.methods = methods;
    }

    /** Reads the class file that a pool belongs to. */
    public static ParsedClass of(ParsedPool pool) {
        byte[] bytes = pool.bytes();
        int at = pool.end() + 8 + 2 * u2(bytes, pool.end() + 6);
        FieldInfo[] fields = new FieldInfo[u2(bytes, at)];
        at += 2;
        for (int i = 0; i < fields.length; i++) {
            fields[i] = new ParsedField(pool, at);
            at = end(bytes, at + 6);
        }
        MethodInfo[] methods = new MethodInfo[u2(bytes, at)];
        at += 2;
        for (int i = 0; i < methods.length; i++) {
            methods[i] = new ParsedMethod(pool, at);
            at = end(bytes, at + 6);
        }
        return new ParsedClass(pool, List.of(fields), List.of(methods), at);
    }

    @Override
    public byte[] bytes() {
        return bytes;
    }

    @Override
    public int majorVersion() {
        return pool.version();
    }

    @Override
    public int accessFlags() {
        return Flags.ofClass(u2(bytes, pool.end()), pool.version());
    }

    @Override
    public String name() {
        return pool.text(pool.thisIndex());
    }

    @Override
    public @Nullable String superName() {
        return pool.superName();
    }

    @Override
    public List<String> interfaceNames() {
        List<String> names = new ArrayList<>();
        for (int index : Bytes.u2Table(bytes, pool.end() + 6)) {
            names.add(pool.text(index));
        }
        return names;
    }

    @Override
    public ParsedPool pool() {
        return pool;
    }

    @Override
    public List<FieldInfo> fields() {
        return fields;
    }

    @Override
    public List<MethodInfo> methods() {
        return methods;
    }

    @Override
    public @Nullable String sourceFile() {
        return textIn("SourceFile");
    }

    @Override
    public int nestHostIndex() {
        return indexIn("NestHost");
    }

    @Override
    public int[] nestMemberIndexes() {
        return indexesIn("NestMembers");
    }

    @Override
    public int @Nullable [] permittedSubclassIndexes() {
        int body = find("PermittedSubclasses");
        return body == ABSENT ? null : Bytes.u2Table(bytes, body);
    }

    @Override
    public List<InnerClass> innerClasses() {
        List<InnerClass> entries = new ArrayList<>();
        int body = find("InnerClasses");
        for (int i = 0; body != ABSENT && i < u2(bytes, body); i++) {
            int at = body + 2 + 8 * i;
            int flags = Flags.ofInnerClass(u2(bytes, at + 6), pool.version());
            entries.add(new InnerClass(u2(bytes, at), u2(bytes, at + 2), pool.optionalTextAt(at + 4), flags));
        }
        return entries;
    }

    @Override
    public @Nullable EnclosingMethod enclosingMethod() {
        int body = find("EnclosingMethod");
        if (body == ABSENT) {
            return null;
        }
        int method = u2(bytes, body + 2);
        return method == 0
                ? new EnclosingMethod(u2(bytes, body), null, null)
                : new EnclosingMethod(u2(bytes, body), pool.name(method), pool.descriptor(method));
    }

    @Override
    public @Nullable List<RecordComponent> recordComponents() {
        int body = find("Record");
        if (body == ABSENT) {
            return null;
        }
        List<RecordComponent> components = new ArrayList<>();
        int at = body + 2;
        for (int left = u2(bytes, body); left > 0; left--) {
            Member component = new Member(pool, at);
            components.add(component);
            at = component.end();
        }
        return components;
    }

    @Override
    public BootstrapMethod bootstrapMethod(int index) {
        int at = bootstrapOffsets()[index];
        List<Integer> arguments = new ArrayList<>();
        for (int argument : Bytes.u2Table(bytes, at + 2)) {
            arguments.add(argument);
        }
        return new BootstrapMethod(u2(bytes, at), arguments);
    }

    private int[] bootstrapOffsets() {
        int[] offsets = bootstrapOffsets;
        if (offsets == null) {
            int body = find("BootstrapMethods");
            offsets = new int[u2(bytes, body)];
            int at = body + 2;
            for (int i = 0; i < offsets.length; i++) {
                offsets[i] = at;
                at += 4 + 2 * u2(bytes, at + 2);
            }
            bootstrapOffsets = offsets;
        }
        return offsets;
    }
}
