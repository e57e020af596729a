package vm.api.classfile;

/** A field as its class file declares it. */
public interface FieldInfo extends Attributed {
    int accessFlags();

    String name();

    String descriptor();

    /** The pool index of a static field's initial value, or 0. */
    int constantValueIndex();
}
