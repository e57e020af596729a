package vm.interp.threaded;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import vm.api.engine.Frames;
import vm.api.model.Kind;

/**
 * A value on the operand stack, as the translator knows it: a recipe that has not been carried out yet. A <em>leaf</em>
 * depends on at most one slot and has no effect, so it may be read late, twice or never. Fields and trees must be
 * evaluated exactly once, in the order in which they were pushed.
 */
final class Operand {
    private static final char SLOT = 'S';
    private static final char CONSTANT = 'C';
    private static final char SUM = '+';
    private static final char FIELD = 'F';
    private static final char FLAG = '?';
    private static final char TREE = 'T';
    private static final char AFFINE = 'A';
    private static final int NO_SLOT = -1;

    /** The second half of a {@code long} or {@code double}. */
    static final Operand FILLER = constant(0, Kind.VOID);

    static final Operand ZERO = constant(0, Kind.INT);

    /** As narrow as is known, so that a {@code boolean} need not be narrowed again. */
    final Kind kind;

    /** The slot that a leaf or field reads. */
    final int slot;

    /** A constant's value, what a sum adds, or a field's offset. */
    final long bits;

    final boolean nonNull;

    /** How deeply nodes nest in it. */
    final int height;

    private final char form;
    private final @Nullable Site site;
    private final @Nullable Node node;
    private final @Nullable Operand left;
    private final @Nullable Operand right;

    private Operand(char form, Kind kind, int slot, long bits, boolean nonNull, @Nullable Site site) {
        this.form = form;
        this.kind = kind;
        this.slot = slot;
        this.bits = bits;
        this.nonNull = nonNull;
        this.site = site;
        this.height = 0;
        this.node = null;
        this.left = null;
        this.right = null;
    }

    private Operand(Node node, Kind kind, Operand left, Operand right) {
        this.form = TREE;
        this.kind = kind;
        this.slot = NO_SLOT;
        this.bits = 0;
        this.nonNull = false;
        this.site = null;
        this.height = 1 + Math.max(left.height, right.height);
        this.node = node;
        this.left = left;
        this.right = right;
    }

    static Operand slot(int slot, Kind kind) {
        return slot(slot, kind, false);
    }

    static Operand slot(int slot, Kind kind, boolean nonNull) {
        return new Operand(SLOT, kind, slot, 0, nonNull, null);
    }

    static Operand constant(long bits, Kind kind) {
        return new Operand(CONSTANT, kind, NO_SLOT, bits, false, null);
    }

    /** The int in a slot, plus a constant. */
    static Operand sum(int slot, int addend) {
        return new Operand(SUM, Kind.INT, slot, addend, false, null);
    }

    /** A plain read of a boolean, or of four or eight bytes, from the object in a slot. */
    static Operand field(int slot, int offset, Kind kind, Site site) {
        return new Operand(kind == Kind.BOOLEAN ? FLAG : FIELD, kind, slot, offset, false, site);
    }

    static Operand tree(Node node, Kind kind) {
        return new Operand(node, kind, ZERO, ZERO);
    }

    static Operand tree(Node node, Kind kind, Operand input) {
        return new Operand(node, kind, input, ZERO);
    }

    static Operand tree(Node node, Kind kind, Operand left, Operand right) {
        return new Operand(node, kind, left, right);
    }

    boolean isSlot() {
        return form == SLOT;
    }

    boolean isConstant() {
        return form == CONSTANT;
    }

    boolean isLeaf() {
        return form == SLOT || form == CONSTANT || form == SUM;
    }

    /** Whether it is a four-byte field of the object in a slot. */
    boolean isIntField() {
        return form == FIELD && kind.slots() == 1;
    }

    /** Whether it is a boolean field of the object in a slot. */
    boolean isFlag() {
        return form == FLAG;
    }

    boolean isAffine() {
        return isLeaf() && bits == (int) bits;
    }

    boolean reads(int index) {
        return slot == index || (left != null && left.reads(index)) || (right != null && right.reads(index));
    }

    /** The same leaf, read from a copy of its slot. */
    Operand movedTo(int index) {
        return new Operand(form, kind, index, bits, nonNull, site);
    }

    /** A node that computes it. */
    Node node() {
        return switch (form) {
            case SLOT -> MovesNodes.copy(this);
            case CONSTANT -> MovesNodes.constant(bits);
            case SUM -> ArithmeticNodes.iadd(slot(slot, kind), constant(bits, kind));
            case FLAG -> FieldsNodes.getByte(slot(slot, Kind.REFERENCE), fieldOffset(), site());
            case FIELD ->
                kind.slots() == 2
                        ? FieldsNodes.getLong(slot(slot, Kind.REFERENCE), fieldOffset(), site())
                        : FieldsNodes.getInt(slot(slot, Kind.REFERENCE), fieldOffset(), site());
            default -> Objects.requireNonNull(node);
        };
    }

    // The rest serves generated nodes.

    /** The index of the letter that suits it best, among the {@linkplain In forms} of a handler's operand. */
    int formAmong(String forms) {
        int index = forms.indexOf(form);
        if (index < 0 && isAffine()) {
            index = forms.indexOf(AFFINE);
        }
        return index >= 0 ? index : forms.length() - 1;
    }

    int slotOffset() {
        return Math.max(slot, 0) * Frames.SLOT;
    }

    /** An affine value is {@code (slot & mask) + bits}, which takes no branch. */
    int mask() {
        return isConstant() ? 0 : -1;
    }

    int fieldOffset() {
        return (int) bits;
    }

    Site site() {
        return Objects.requireNonNull(site);
    }
}
