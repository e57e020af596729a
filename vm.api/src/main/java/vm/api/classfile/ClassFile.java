package vm.api.classfile;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A parsed class file whose format has been checked. It is immutable, thread-safe and tied to no VM. Names use slashes. */
public interface ClassFile extends Attributed {
    /** The bytes that it was parsed from. Not to be changed. */
    byte[] bytes();

    int majorVersion();

    int accessFlags();

    String name();

    /** Null for {@code java/lang/Object} alone. */
    @Nullable
    String superName();

    List<String> interfaceNames();

    ConstantPool pool();

    List<FieldInfo> fields();

    List<MethodInfo> methods();

    @Nullable
    String sourceFile();

    /** The pool index of the class that this one claims as its nest host, or 0. */
    int nestHostIndex();

    /** Pool indexes. */
    int[] nestMemberIndexes();

    /** Pool indexes, or null if the class is not sealed. */
    int @Nullable [] permittedSubclassIndexes();

    List<InnerClass> innerClasses();

    @Nullable
    EnclosingMethod enclosingMethod();

    /** Null if there is no Record attribute. */
    @Nullable
    List<RecordComponent> recordComponents();

    BootstrapMethod bootstrapMethod(int index);

    /** An InnerClasses entry. {@code outerIndex} is 0 for a local class, and the name null for an anonymous one. */
    record InnerClass(
            int innerIndex, int outerIndex, @Nullable String simpleName, int accessFlags) {}

    /** Where a local class is declared. Name and descriptor are null outside a method. */
    record EnclosingMethod(
            int classIndex, @Nullable String name, @Nullable String descriptor) {}

    /** The pool indexes of a bootstrap method's handle and static arguments. */
    record BootstrapMethod(int handleIndex, List<Integer> argumentIndexes) {}

    /** An entry of the Record attribute. */
    interface RecordComponent extends Attributed {
        String name();

        String descriptor();
    }
}
