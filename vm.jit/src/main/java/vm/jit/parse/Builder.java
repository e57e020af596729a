package vm.jit.parse;

import java.util.BitSet;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import vm.api.model.GuestClass;
import vm.api.model.Kind;
import vm.api.runtime.ClassTable;
import vm.jit.ir.Bailout;
import vm.jit.ir.Block;
import vm.jit.ir.Condition;
import vm.jit.ir.FrameState;
import vm.jit.ir.Graph;
import vm.jit.ir.Node;
import vm.jit.ir.ObjectType;
import vm.jit.ir.Op;
import vm.jit.ir.Stub;
import vm.jit.ir.Trap;
import vm.jit.runtime.TypeTest;

/** Appends nodes to the current path, leaving out those that the path's facts make needless. */
final class Builder {
    private static final int MAX_NODES = 20_000;

    final Graph graph;
    final Facts facts = new Facts();
    private final boolean reuses;
    private final ClassTable classes;
    private @Nullable Path path;
    private @Nullable Activation activation;
    private int size;

    Builder(Graph graph, boolean reuses, ClassTable classes) {
        this.graph = graph;
        this.reuses = reuses;
        this.classes = classes;
        this.path = new Path(graph.entry, new BitSet());
    }

    /** The innermost method being parsed. */
    Activation at() {
        return Objects.requireNonNull(activation);
    }

    void setActivation(Activation current) {
        activation = current;
        // An inlined method's state would keep its values alive after it has returned.
        if (path != null && path.replayState != null && path.replayState.position.depth() > current.depth) {
            path.replayState = null;
        }
    }

    /** How many nodes the blocks hold. */
    int size() {
        return size;
    }

    /** Whether control cannot get here. */
    boolean isDead() {
        return path == null;
    }

    Path path() {
        return Objects.requireNonNull(path);
    }

    double frequency() {
        return path().block.frequency;
    }

    /** Puts the current path aside. */
    Path suspend() {
        Path suspended = path();
        path = null;
        return suspended;
    }

    void resume(Path suspended) {
        path = suspended;
    }

    Node integer(int value) {
        return graph.constant(Kind.INT, value);
    }

    Node zero(Kind kind) {
        return graph.constant(kind, 0);
    }

    Node add(Op op, Kind kind, Node... inputs) {
        if (++size > MAX_NODES) {
            throw new Bailout("the graph is too large");
        }
        return path().block.add(graph.newNode(op, kind, inputs));
    }

    /** Adds a node that must not run twice. */
    Node effect(Op op, Kind kind, Node... inputs) {
        path().replayState = null;
        return add(op, kind, inputs);
    }

    /** Adds a node that may read and write any memory. */
    Node opaque(Op op, Kind kind, Node... inputs) {
        facts.forgetMemory(path());
        return effect(op, kind, inputs);
    }

    /** Adds a pure node, unless the path has its like already. */
    Node pure(Op op, Kind kind, long bits, @Nullable Object data, @Nullable Object subject, Node... inputs) {
        Facts.Key key = new Facts.Key(data != null ? data : op == Op.FROM_BITS ? kind : op, subject, bits, inputs);
        Node node = recall(key);
        if (node == null) {
            node = add(op, kind, inputs);
            node.bits = bits;
            node.data = data;
            node.subject = subject;
            facts.addValue(path(), key, node);
        }
        return node;
    }

    @Nullable
    Node recall(Facts.Key key) {
        return reuses ? facts.valueOf(path(), key) : null;
    }

    /** A pure stub's answer, 0 or 1. */
    Node ask(Stub stub, Object subject, Node... inputs) {
        Node answer = pure(Op.STUB, Kind.INT, 0, stub, subject, inputs);
        answer.isBoolean = true;
        return answer;
    }

    /** Calls a stub that orders memory accesses. */
    void fence(Stub stub, @Nullable Object subject) {
        Node node = opaque(Op.STUB, Kind.VOID);
        node.data = stub;
        node.subject = subject;
    }

    /** Calls a stub that has a slow path. If that fails, the interpreter takes over from {@code state}. */
    Node attempt(Stub stub, Object subject, @Nullable FrameState state, Node... inputs) {
        Node node = stub == Stub.NEW_INSTANCE || stub == Stub.NEW_ARRAY
                ? effect(Op.TRY, stub.result(), inputs)
                : opaque(Op.TRY, stub.result(), inputs);
        node.data = stub;
        node.subject = subject;
        node.state = state;
        node.position = at().position();
        return node;
    }

    /** A state from which the interpreter gets to the start of the current instruction. */
    FrameState replayState() {
        Path current = path();
        if (current.replayState == null) {
            current.replayState = at().stateBefore();
        }
        return current.replayState;
    }

    ObjectType typeOf(Node object) {
        return facts.typeOf(path(), object);
    }

    Comparison isNonZero(Node value) {
        return Comparison.of(Condition.NOT_EQUAL, value, zero(value.kind));
    }

    boolean isNonNull(Node object) {
        return holds(isNonZero(object));
    }

    /** Whether a test is known to hold here. */
    boolean holds(Comparison test) {
        return holds(path(), test);
    }

    boolean holds(Path where, Comparison test) {
        Node left = test.left();
        Node right = test.right();
        if (left.isConstant() && right.isConstant()) {
            return test.condition().holds(left.bits, right.bits);
        }
        if (left.equals(right)) {
            return test.condition().holds(0, 0);
        }
        if ((left.isNonNull && right.isConstant()) || (left.op == Op.OBJECT && right.op == Op.OBJECT)) {
            return test.condition() == Condition.NOT_EQUAL;
        }
        return reuses && facts.holds(where, test);
    }

    /** Bets that a test holds. */
    void guard(Comparison test, Trap.Reason reason) {
        if (!holds(test)) {
            guard(test, replayState(), at().trap(reason));
        }
    }

    /** With no state, the compiled method returns at once if the test fails. */
    void guard(Comparison test, @Nullable FrameState state, @Nullable Trap trap) {
        Node guard = add(Op.GUARD, Kind.VOID, test.left(), test.right());
        guard.data = test.condition();
        guard.state = state;
        guard.trap = trap;
        learn(path(), test);
    }

    /** Goes on where the test holds, and returns the path on which it fails. */
    Path split(Comparison test, double frequency, double otherFrequency) {
        add(Op.BRANCH, Kind.VOID, test.left(), test.right()).data = test.condition();
        Path from = path();
        path = fork(from, frequency);
        learn(path, test);
        Path other = fork(from, otherFrequency);
        learn(other, test.opposite());
        return other;
    }

    /** {@link #split}, for a test that seldom fails. */
    Path splitOffRare(Comparison test) {
        return split(test, frequency(), frequency() / 100);
    }

    Path fork(Path from, double frequency) {
        Block block = graph.newBlock(frequency);
        from.block.linkTo(block);
        return new Path(block, (BitSet) from.facts.clone());
    }

    void jump(Path from, Block to) {
        from.block.add(graph.newNode(Op.JUMP, Kind.VOID));
        from.block.linkTo(to);
    }

    /** Ends the path with a node that has no successor. */
    Node end(Op op, Node... inputs) {
        Node last = add(op, Kind.VOID, inputs);
        path = null;
        return last;
    }

    /** Leaves the current instruction, which has never been completed, to the interpreter. */
    void exitUnreached() {
        exit(replayState(), at().trap(Trap.Reason.UNREACHED));
    }

    void exit(FrameState state, Trap trap) {
        Node exit = end(Op.EXIT);
        exit.state = state;
        exit.trap = trap;
    }

    private void learn(Path where, Comparison test) {
        facts.add(where, test);
        Node left = test.left();
        if (left.op == Op.CLASS_ID
                && test.condition() == Condition.EQUAL
                && test.right().isConstant()) {
            GuestClass type = classes.find((int) test.right().bits);
            if (type != null) {
                facts.addType(where, left.inputs[0], ObjectType.exactly(type));
                facts.add(where, isNonZero(left.inputs[0]));
            }
        } else if (left.subject instanceof TypeTest passed
                && test.condition() == Condition.NOT_EQUAL
                && test.right().isConstant(0)
                && left.inputs[0].op == Op.CLASS_ID) {
            Node object = left.inputs[0].inputs[0];
            facts.addType(where, object, ObjectType.subtypeOf(passed.target()));
            if (left.data == Stub.IS_INSTANCE) {
                facts.add(where, isNonZero(object));
            }
        }
    }
}
