package vm.loader.format;

import vm.api.loading.BadClassException;
import vm.loader.classfile.Versions;

/** Checks names and descriptors (JVMS 4.2 and 4.3). Before Java 5, names had to be Java identifiers. */
final class Names {
    private static final int MAX_DIMENSIONS = 255;
    private static final int MALFORMED = -1;

    private final Input in;
    private final boolean identifiersOnly;
    // Descriptors are long and much shared, so each is read once. By pool index: 0 if unread, else its slots plus 1.
    private final int[] descriptorSlots;

    Names(Input in) {
        this.in = in;
        this.identifiersOnly = in.version < Versions.JAVA_5;
        this.descriptorSlots = new int[in.pool.size()];
    }

    void checkClassName(String name) {
        boolean legal =
                name.startsWith("[") ? skipType(name, 0) == name.length() : isName(name, 0, name.length(), true);
        if (!legal) {
            throw in.fault("Illegal class name \"" + name + "\"");
        }
    }

    void checkFieldName(String name) {
        if (!isName(name, 0, name.length(), false)) {
            throw Input.error("Illegal field name \"" + name + "\" in class " + in.className);
        }
    }

    void checkMethodName(String name) {
        boolean legal = name.indexOf('<') >= 0 || name.indexOf('>') >= 0
                ? name.equals("<init>") || name.equals("<clinit>")
                : isName(name, 0, name.length(), false);
        if (!legal) {
            throw Input.error("Illegal method name \"" + name + "\" in class " + in.className);
        }
    }

    /** Returns the slots that a value of the type takes. */
    int checkFieldDescriptor(String name, int index) {
        String descriptor = in.pool.text(index);
        if (descriptor.startsWith("(")
                || (descriptorSlots[index] == 0 && skipType(descriptor, 0) != descriptor.length())) {
            throw illegalDescriptor("Field", name, descriptor);
        }
        descriptorSlots[index] = slotsAt(descriptor, 0) + 1;
        return descriptorSlots[index] - 1;
    }

    /** Returns the slots that the parameters take. */
    int checkMethodDescriptor(String name, int index) {
        String descriptor = in.pool.text(index);
        if (descriptor.startsWith("(") && descriptorSlots[index] == 0) {
            descriptorSlots[index] = parameterSlots(descriptor) + 1;
        }
        if (!descriptor.startsWith("(") || descriptorSlots[index] == 0) {
            throw illegalDescriptor("Method", name, descriptor);
        }
        return descriptorSlots[index] - 1;
    }

    /** Initialisers return nothing, and since Java 7 those of classes take nothing. */
    void checkInitializerDescriptor(String name, String descriptor) {
        boolean takesNothing = name.equals("<clinit>") && in.version >= Versions.JAVA_7;
        if (name.startsWith("<") && !(takesNothing ? descriptor.equals("()V") : descriptor.endsWith("V"))) {
            throw illegalDescriptor("Method", name, descriptor);
        }
    }

    private BadClassException illegalDescriptor(String sort, String name, String descriptor) {
        return Input.error(
                sort + " \"" + name + "\" in class " + in.className + " has illegal signature \"" + descriptor + "\"");
    }

    private int parameterSlots(String descriptor) {
        int slots = 0;
        int at = 1;
        while (at != MALFORMED && at < descriptor.length() && descriptor.charAt(at) != ')') {
            slots += slotsAt(descriptor, at);
            at = skipType(descriptor, at);
        }
        if (at == MALFORMED || at + 1 >= descriptor.length()) {
            return MALFORMED;
        }
        int end = descriptor.charAt(at + 1) == 'V' ? at + 2 : skipType(descriptor, at + 1);
        return end == descriptor.length() ? slots : MALFORMED;
    }

    private static int slotsAt(String descriptor, int at) {
        char letter = descriptor.charAt(at);
        return letter == 'J' || letter == 'D' ? 2 : 1;
    }

    /** Returns where the field type that starts at {@code start} ends. */
    private int skipType(String descriptor, int start) {
        for (int at = start; at < descriptor.length(); at++) {
            switch (descriptor.charAt(at)) {
                case 'Z', 'B', 'C', 'S', 'I', 'F', 'J', 'D' -> {
                    return at + 1;
                }
                case 'L' -> {
                    int end = descriptor.indexOf(';', at);
                    return end > 0 && isName(descriptor, at + 1, end, true) ? end + 1 : MALFORMED;
                }
                case '[' ->
                    in.require(at - start < MAX_DIMENSIONS, "Array type descriptor has more than 255 dimensions");
                default -> {
                    return MALFORMED;
                }
            }
        }
        return MALFORMED;
    }

    private boolean isName(String text, int start, int end, boolean qualified) {
        if (identifiersOnly) {
            return isIdentifier(text, start, end, qualified);
        }
        char previous = '/';
        for (int at = start; at < end; at++) {
            char c = text.charAt(at);
            if (c == '.' || c == ';' || c == '[' || (c == '/' && (!qualified || previous == '/'))) {
                return false;
            }
            previous = c;
        }
        return previous != '/';
    }

    private static boolean isIdentifier(String text, int start, int end, boolean qualified) {
        int previous = 0;
        for (int at = start; at < end; at += Character.charCount(previous)) {
            int c = text.codePointAt(at);
            boolean legal = c == '/'
                    ? qualified && previous != '/'
                    : at == start ? Character.isJavaIdentifierStart(c) : Character.isJavaIdentifierPart(c);
            if (!legal || (c > 0 && c < ' ') || c == 0x7F) {
                return false;
            }
            previous = c;
        }
        return end > start && previous != '/';
    }
}
