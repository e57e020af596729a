package vm.api.classfile;

import org.jspecify.annotations.Nullable;

/** A method as its class file declares it. */
public interface MethodInfo extends Attributed {
    int accessFlags();

    String name();

    String descriptor();

    /** The pool indexes of the classes in its {@code throws} clause. */
    int[] exceptionIndexes();

    /** Null for an abstract or native method. Decoded on first use, which must follow verification. */
    @Nullable
    MethodBody body();
}
