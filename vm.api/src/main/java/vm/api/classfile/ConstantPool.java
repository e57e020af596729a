package vm.api.classfile;

/** The symbolic constant pool, with the class file's own numbering. Callers pass indexes of entries of the right tag. */
public interface ConstantPool {
    int UTF8 = 1;
    int INTEGER = 3;
    int FLOAT = 4;
    int LONG = 5;
    int DOUBLE = 6;
    int CLASS = 7;
    int STRING = 8;
    int FIELD = 9;
    int METHOD = 10;
    int INTERFACE_METHOD = 11;
    int NAME_AND_TYPE = 12;
    int METHOD_HANDLE = 15;
    int METHOD_TYPE = 16;
    int DYNAMIC = 17;
    int INVOKE_DYNAMIC = 18;

    /** One more than the highest index. */
    int size();

    /** 0 for an index that holds no entry. */
    int tag(int index);

    /** The text of a Utf8 entry, or the text that a Class, String or MethodType entry refers to. */
    String text(int index);

    /** The bits of an Integer or Float entry, sign-extended, or of a Long or Double entry. */
    long bits(int index);

    /** The Class entry of a field or method reference. */
    int ownerIndex(int index);

    /** The name in a NameAndType entry, or in a member reference or dynamic entry that refers to one. */
    String name(int index);

    /** The descriptor that goes with {@link #name}. */
    String descriptor(int index);

    /** The reference kind of a MethodHandle entry, 1 to 9. */
    int handleKind(int index);

    /** The member reference of a MethodHandle entry. */
    int handleMemberIndex(int index);

    /** The argument for {@link ClassFile#bootstrapMethod} of a Dynamic or InvokeDynamic entry. */
    int bootstrapIndex(int index);
}
