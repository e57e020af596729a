package vm.loader.verify;

/** The questions that verifying one class raises about others. Each may load classes. Names are never an array's. */
interface Hierarchy {
    /** The name of the class being verified. */
    String thisName();

    boolean isInterface(String name);

    boolean isSubclass(String name, String ancestor);

    /** The nearest class that both extend, which for an interface is {@code Object}. */
    String commonSuperclass(String first, String second);

    /** Whether the class being verified has a superclass of this name. */
    boolean extendsClass(String name);

    /** Whether the class being verified names this interface in its header. */
    boolean implementsDirectly(String name);

    boolean declaresField(String name, String descriptor);

    /** Whether a reference names a superclass, and finds there a protected member from another package. */
    boolean isProtectedElsewhere(String owner, String name, String descriptor);
}
