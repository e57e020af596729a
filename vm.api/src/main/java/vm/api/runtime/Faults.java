package vm.api.runtime;

import vm.api.model.GuestClass;

/** The exceptions that instructions raise, with HotSpot's messages. Each is made pending; throw the result. */
public final class Faults {
    private Faults() {}

    /** Its helpful message is worked out later, from the top published frame's bytecode index. */
    public static GuestException nullPointer(GuestThread thread) {
        return thread.raise(NullPointerException.class, null);
    }

    public static GuestException indexOutOfBounds(GuestThread thread, int index, int length) {
        return thread.raise(
                ArrayIndexOutOfBoundsException.class, "Index " + index + " out of bounds for length " + length);
    }

    public static GuestException divisionByZero(GuestThread thread) {
        return thread.raise(ArithmeticException.class, "/ by zero");
    }

    public static GuestException negativeArraySize(GuestThread thread, int length) {
        return thread.raise(NegativeArraySizeException.class, Integer.toString(length));
    }

    public static GuestException arrayStore(GuestThread thread, GuestClass value) {
        return thread.raise(ArrayStoreException.class, value.javaName());
    }

    public static GuestException classCast(GuestThread thread, GuestClass from, GuestClass to) {
        return thread.raise(
                ClassCastException.class,
                "class " + from + " cannot be cast to class " + to + " (" + whereBothAre(from, to) + ")");
    }

    public static GuestException notImplemented(GuestThread thread, GuestClass receiver, GuestClass required) {
        return thread.raise(
                IncompatibleClassChangeError.class,
                "Class " + receiver + " does not implement the requested interface " + required);
    }

    /** Such as "A and B are in module java.base of loader 'bootstrap'". */
    public static String whereBothAre(GuestClass first, GuestClass second) {
        return first.module().equals(second.module())
                ? first + " and " + second + " are in " + homeOf(first)
                : first + " is in " + homeOf(first) + "; " + second + " is in " + homeOf(second);
    }

    /** Such as "unnamed module of loader 'app'". */
    public static String homeOf(GuestClass type) {
        String module = type.module().name();
        return (module == null ? "unnamed module" : "module " + module) + " of loader "
                + type.namespace().describe();
    }
}
