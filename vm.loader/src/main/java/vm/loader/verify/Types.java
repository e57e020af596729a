package vm.loader.verify;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import vm.api.classfile.Descriptors;
import vm.loader.classfile.ParsedPool;

/**
 * The verification types (JVMS 4.10.1.2) of one class, each an int so that frames are plain arrays. A long or a double
 * takes two slots, of which the second is {@link #HIGH}.
 */
final class Types {
    // The first seven are numbered as in a StackMapTable.
    static final int TOP = 0;
    static final int INT = 1;
    static final int FLOAT = 2;
    static final int DOUBLE = 3;
    static final int LONG = 4;
    static final int NULL = 5;
    static final int UNINITIALIZED_THIS = 6;
    static final int HIGH = 7;
    static final int VOID = 8;

    // These sorts carry a number in their low bits: a bytecode index, or for a class an index into the names.
    private static final int UNINITIALIZED = 1 << 28;
    private static final int RETURN_ADDRESS = 2 << 28;
    private static final int NAMED = 3 << 28;
    private static final int NUMBER = UNINITIALIZED - 1;

    static final String OBJECT_NAME = "java/lang/Object";
    static final int OBJECT = NAMED;

    private static final List<String> SIMPLE_NAMES =
            List.of("top", "integer", "float", "double", "long", "null", "uninitializedThis", "long_2nd", "void");

    final ParsedPool pool;
    final Hierarchy hierarchy;
    /** Whether the rules are those of verification by inference, which differ in details. */
    final boolean inferring;

    final int current;

    private final List<String> names = new ArrayList<>();
    private final Map<String, Integer> byName = new HashMap<>();
    private final int[] byPoolIndex;
    private final int[] @Nullable [] signatures;

    Types(ParsedPool pool, Hierarchy hierarchy, boolean inferring) {
        this.pool = pool;
        this.hierarchy = hierarchy;
        this.inferring = inferring;
        this.byPoolIndex = new int[pool.size()];
        this.signatures = new int[pool.size()][];
        named(OBJECT_NAME);
        this.current = named(hierarchy.thisName());
        byPoolIndex[pool.thisIndex()] = current;
    }

    /** The type of the object that the {@code new} at a bytecode index makes, until its constructor has run. */
    static int uninitialized(int bci) {
        return UNINITIALIZED | bci;
    }

    static int returnAddress(int subroutine) {
        return RETURN_ADDRESS | subroutine;
    }

    /** What was passed to {@link #uninitialized} or {@link #returnAddress}. */
    static int bciOf(int type) {
        return type & NUMBER;
    }

    static boolean isNew(int type) {
        return (type & ~NUMBER) == UNINITIALIZED;
    }

    static boolean isUninitialized(int type) {
        return type == UNINITIALIZED_THIS || isNew(type);
    }

    static boolean isReturnAddress(int type) {
        return (type & ~NUMBER) == RETURN_ADDRESS;
    }

    static boolean isNamed(int type) {
        return type >= NAMED;
    }

    static boolean isReference(int type) {
        return type >= NAMED || type == NULL || isUninitialized(type);
    }

    static boolean isWide(int type) {
        return type == LONG || type == DOUBLE;
    }

    /** The type of a class or an array class. */
    int named(String name) {
        Integer type = byName.get(name);
        if (type == null) {
            type = NAMED | names.size();
            names.add(name);
            byName.put(name, type);
        }
        return type;
    }

    String nameOf(int type) {
        return names.get(type & NUMBER);
    }

    boolean isArray(int type) {
        return isNamed(type) && nameOf(type).charAt(0) == '[';
    }

    /** The first letter of an array's component descriptor, with {@code L} for every reference. */
    char elementLetter(int array) {
        char letter = nameOf(array).charAt(1);
        return letter == '[' ? 'L' : letter;
    }

    int componentOf(int array) {
        return ofDescriptor(nameOf(array).substring(1));
    }

    int arrayOf(int component) {
        return named(isArray(component) ? "[" + nameOf(component) : "[L" + nameOf(component) + ";");
    }

    /** The type that a Class entry names. */
    int ofClass(int index) {
        if (byPoolIndex[index] == TOP) {
            byPoolIndex[index] = named(pool.text(index));
        }
        return byPoolIndex[index];
    }

    /** The type of the value of a field reference or a dynamic constant. */
    int ofValue(int index) {
        if (byPoolIndex[index] == TOP) {
            byPoolIndex[index] = ofDescriptor(pool.descriptor(index));
        }
        return byPoolIndex[index];
    }

    /** The parameter types and then the result type of a method reference or a call site. */
    int[] ofCall(int index) {
        int[] signature = signatures[index];
        if (signature == null) {
            signature = ofMethod(pool.descriptor(index));
            signatures[index] = signature;
        }
        return signature;
    }

    /** The parameter types and then the result type. */
    int[] ofMethod(String descriptor) {
        List<String> parameters = Descriptors.parameters(descriptor);
        int[] signature = new int[parameters.size() + 1];
        for (int i = 0; i < parameters.size(); i++) {
            signature[i] = ofDescriptor(parameters.get(i));
        }
        signature[parameters.size()] = ofDescriptor(Descriptors.result(descriptor));
        return signature;
    }

    private int ofDescriptor(String descriptor) {
        char letter = descriptor.charAt(0);
        return letter == 'L' || letter == '[' ? named(Descriptors.className(descriptor)) : ofLetter(letter);
    }

    /** The type of a primitive, or of {@code V}; for {@code L} it is {@code Object}. */
    static int ofLetter(char letter) {
        return switch (letter) {
            case 'F' -> FLOAT;
            case 'D' -> DOUBLE;
            case 'J' -> LONG;
            case 'V' -> VOID;
            case 'L' -> OBJECT;
            default -> INT;
        };
    }

    /** Any class passes for an interface: calls and array stores check that when they run. */
    boolean isAssignable(int from, int to) {
        if (from == to || to == TOP) {
            return true;
        }
        if (!isNamed(to) || !(isNamed(from) || from == NULL)) {
            return false;
        }
        if (from == NULL || to == OBJECT) {
            return true;
        }
        if (isArray(to)) {
            return holdsReferences(from) && holdsReferences(to) && isAssignable(componentOf(from), componentOf(to));
        }
        if (!isArray(from)) {
            return hierarchy.isInterface(nameOf(to)) || hierarchy.isSubclass(nameOf(from), nameOf(to));
        }
        // HotSpot's inference takes an array of primitives for a plain Object here.
        return isArrayInterface(to) || (inferring && !holdsReferences(from) && hierarchy.isInterface(nameOf(to)));
    }

    /** The most specific type that covers both. */
    int merge(int known, int arriving) {
        if (known == arriving || (arriving == NULL && isNamed(known))) {
            return known;
        }
        if (!isNamed(arriving) || !(isNamed(known) || known == NULL)) {
            return TOP;
        }
        if (known == NULL) {
            return arriving;
        }
        if (holdsReferences(known) && holdsReferences(arriving)) {
            return arrayOf(merge(componentOf(known), componentOf(arriving)));
        }
        if (isArray(known) || isArray(arriving)) {
            return isArrayInterface(known) ? known : isArrayInterface(arriving) ? arriving : OBJECT;
        }
        return known == OBJECT || arriving == OBJECT
                ? OBJECT
                : named(hierarchy.commonSuperclass(nameOf(known), nameOf(arriving)));
    }

    private boolean holdsReferences(int type) {
        return isArray(type) && elementLetter(type) == 'L';
    }

    private boolean isArrayInterface(int type) {
        return nameOf(type).equals("java/lang/Cloneable") || nameOf(type).equals("java/io/Serializable");
    }

    String describe(int type) {
        if (isNamed(type)) {
            return "'" + nameOf(type) + "'";
        }
        return isNew(type)
                ? "uninitialized " + bciOf(type)
                : isReturnAddress(type) ? "returnAddress" : SIMPLE_NAMES.get(type);
    }

    /** The reason for a rejection, where {@code place} is a slot such as {@code stack[0]}. */
    String mismatch(int found, String place, String expected) {
        return "Type " + describe(found) + " (current frame, " + place + ") is not assignable to " + expected;
    }
}
