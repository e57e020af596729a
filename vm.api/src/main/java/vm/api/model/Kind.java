package vm.api.model;

import java.util.Locale;

/** The JVM's types of value. */
public enum Kind {
    BOOLEAN('Z', 0),
    BYTE('B', 0),
    CHAR('C', 1),
    SHORT('S', 1),
    INT('I', 2),
    FLOAT('F', 2),
    LONG('J', 3),
    DOUBLE('D', 3),
    REFERENCE('L', 2),
    VOID('V', 0);

    private final char letter;
    private final int shift;

    Kind(char letter, int shift) {
        this.letter = letter;
        this.shift = shift;
    }

    /** The kind of a field descriptor, or of {@code V}. */
    public static Kind of(String descriptor) {
        return switch (descriptor.charAt(0)) {
            case 'Z' -> BOOLEAN;
            case 'B' -> BYTE;
            case 'C' -> CHAR;
            case 'S' -> SHORT;
            case 'I' -> INT;
            case 'F' -> FLOAT;
            case 'J' -> LONG;
            case 'D' -> DOUBLE;
            case 'V' -> VOID;
            default -> REFERENCE;
        };
    }

    public char letter() {
        return letter;
    }

    public String keyword() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** The log of its size in a field or array. */
    public int shift() {
        return shift;
    }

    /** How many local or operand-stack slots it takes. */
    public int slots() {
        return this == VOID ? 0 : shift == 3 ? 2 : 1;
    }

    /** What it is on the operand stack, where the small integers are ints. */
    public Kind onStack() {
        return this != VOID && shift < 2 ? INT : this;
    }
}
