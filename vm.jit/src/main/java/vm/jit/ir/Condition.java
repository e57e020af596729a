package vm.jit.ir;

/** How two values compare. The first six are in the order of the JVM's branches, and each is next to its opposite. */
public enum Condition {
    EQUAL,
    NOT_EQUAL,
    LESS,
    GREATER_OR_EQUAL,
    GREATER,
    LESS_OR_EQUAL,
    /** Of an index and a length. */
    IN_BOUNDS,
    OUT_OF_BOUNDS;

    private static final Condition[] ALL = values();

    public static Condition at(int index) {
        return ALL[index];
    }

    public Condition opposite() {
        return ALL[ordinal() ^ 1];
    }

    /** The same with the operands swapped. Not for bounds. */
    public Condition mirrored() {
        return switch (this) {
            case LESS -> GREATER;
            case GREATER -> LESS;
            case LESS_OR_EQUAL -> GREATER_OR_EQUAL;
            case GREATER_OR_EQUAL -> LESS_OR_EQUAL;
            default -> this;
        };
    }

    public boolean holds(long a, long b) {
        return switch (this) {
            case EQUAL -> a == b;
            case NOT_EQUAL -> a != b;
            case LESS -> a < b;
            case GREATER_OR_EQUAL -> a >= b;
            case GREATER -> a > b;
            case LESS_OR_EQUAL -> a <= b;
            case IN_BOUNDS -> a >= 0 && a < b;
            case OUT_OF_BOUNDS -> a < 0 || a >= b;
        };
    }
}
