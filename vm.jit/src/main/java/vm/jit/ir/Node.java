package vm.jit.ir;

import java.util.Arrays;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import vm.api.model.Kind;

/** One operation, and the value that it gives, in static single assignment form. */
public final class Node {
    private static final Node[] NO_INPUTS = {};

    public final int id;
    public final Op op;

    /** As on the operand stack. */
    public final Kind kind;

    public Node[] inputs;
    public long bits;
    public @Nullable Object data;

    /** A host object that a stub takes before its inputs. */
    public @Nullable Object subject;

    /** Where the interpreter goes on if this node exits. */
    public @Nullable FrameState state;

    /** The speculation that has failed if this node exits. */
    public @Nullable Trap trap;

    /** Where stack walks find the thread if this node is a safepoint. */
    public @Nullable Position position;

    public @Nullable Block block;

    /** Set by a pass, so that {@link Graph#applyReplacements} redirects all uses. */
    public @Nullable Node replacement;

    /** What is known of a reference wherever it is used. */
    public ObjectType type = ObjectType.UNKNOWN;

    public boolean isNonNull;

    /** Whether an int is known to be 0 or 1. */
    public boolean isBoolean;

    Node(int id, Op op, Kind kind, Node... inputs) {
        this.id = id;
        this.op = op;
        this.kind = kind;
        this.inputs = inputs.length == 0 ? NO_INPUTS : inputs;
    }

    public <T> T data(Class<T> as) {
        return as.cast(Objects.requireNonNull(data));
    }

    public Node lastInput() {
        return inputs[inputs.length - 1];
    }

    public void addInput(Node input) {
        inputs = Arrays.copyOf(inputs, inputs.length + 1);
        inputs[inputs.length - 1] = input;
    }

    /** Shows its inputs, and the values of its state. */
    public void forEachOperand(Consumer<Node> action) {
        for (Node input : inputs) {
            action.accept(input);
        }
        if (state != null) {
            state.forEachValue(action);
        }
    }

    public boolean isConstant() {
        return op == Op.CONSTANT;
    }

    public boolean isConstant(long value) {
        return op == Op.CONSTANT && bits == value;
    }

    /** Whether it is made anew wherever it is used, and so needs no place to live. */
    public boolean isFloating() {
        return op == Op.CONSTANT || op == Op.OBJECT || op == Op.VIRTUAL;
    }

    public boolean isArithmetic(int opcode) {
        return op == Op.ARITHMETIC && bits == opcode;
    }

    public boolean isSafepoint() {
        return op == Op.CALL || op == Op.TRY || op == Op.POLL;
    }

    /** Whether it gives a value that depends on its inputs alone. */
    public boolean isPure() {
        return switch (op) {
            case ARITHMETIC, FROM_BITS, LENGTH, CLASS_ID -> true;
            case STUB -> data(Stub.class).isPure();
            case INTRINSIC -> bits == 1;
            default -> false;
        };
    }

    /** Whether it can be dropped if its value is not used. */
    public boolean isRemovable() {
        return isPure() || op == Op.LOAD || op == Op.EXCEPTION || op == Op.PARAMETER || op == Op.PHI;
    }

    /** The node that stands for this one now. */
    public Node resolved() {
        Node node = this;
        while (node.replacement != null) {
            node = node.replacement;
        }
        return node;
    }

    @Override
    public String toString() {
        return op == Op.CONSTANT ? "#" + bits : "v" + id;
    }
}
