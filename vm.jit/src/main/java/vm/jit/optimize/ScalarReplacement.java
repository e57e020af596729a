package vm.jit.optimize;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import vm.api.gc.Shape;
import vm.api.model.GuestClass;
import vm.api.model.GuestField;
import vm.api.model.Kind;
import vm.jit.ir.Block;
import vm.jit.ir.Condition;
import vm.jit.ir.FrameState;
import vm.jit.ir.Graph;
import vm.jit.ir.Location;
import vm.jit.ir.Node;
import vm.jit.ir.Op;
import vm.jit.ir.Stub;
import vm.jit.ir.VirtualShape;

/**
 * Removes the allocation of objects that do not escape: those that are only read, written and held in frame states. Their
 * fields become ordinary values, and an exit makes the object after all.
 */
final class ScalarReplacement {
    /** Removing one object may free those that it held. */
    private static final int MAX_ROUNDS = 4;

    private final Graph graph;

    /** For each object to be removed, the fields that are used. */
    private final Map<Node, Fields> objects = new LinkedHashMap<>();

    private int fieldCount;

    /** The fields of one object, and where their values lie in a row of all objects' values. */
    private static final class Fields {
        final List<Location> locations = new ArrayList<>();
        int start;

        int indexOf(Location location) {
            for (int i = 0; i < locations.size(); i++) {
                if (locations.get(i).identity().equals(location.identity())) {
                    return start + i;
                }
            }
            return -1;
        }
    }

    private ScalarReplacement(Graph graph) {
        this.graph = graph;
    }

    static void run(Graph graph) {
        for (int round = 0; round < MAX_ROUNDS; round++) {
            ScalarReplacement pass = new ScalarReplacement(graph);
            if (!pass.findObjects()) {
                return;
            }
            pass.replace();
            Cleanup.removeNeedlessPhis(graph);
            Cleanup.removeUnusedNodes(graph);
            pass.removeSettledGuards();
        }
    }

    private boolean findObjects() {
        for (Block block : graph.blocks()) {
            for (Node node : block.nodes) {
                if (node.data == Stub.NEW_INSTANCE && isPlain(node)) {
                    objects.put(node, new Fields());
                }
            }
        }
        if (objects.isEmpty()) {
            return false;
        }
        for (Block block : graph.blocks()) {
            block.phis.forEach(this::noteUses);
            block.nodes.forEach(this::noteUses);
        }
        for (Fields fields : objects.values()) {
            fields.start = fieldCount;
            fieldCount += fields.locations.size();
        }
        return !objects.isEmpty();
    }

    /** The collector must see a {@code Reference}. */
    private static boolean isPlain(Node allocation) {
        return classOf(allocation).shape().strength == Shape.Strength.STRONG;
    }

    private static GuestClass classOf(Node allocation) {
        return Objects.requireNonNull(allocation.type.exact());
    }

    private void noteUses(Node user) {
        if (user.state != null) {
            user.state.forEachValueAfterThrow(this::keep);
        }
        for (int i = 0; i < user.inputs.length; i++) {
            Fields fields = objects.get(user.inputs[i]);
            if (fields == null || user.op == Op.CLASS_ID || isNullCheck(user)) {
                continue;
            }
            if (i == 0 && user.data instanceof Location location && isFieldOf(user.inputs[0], location)) {
                if (fields.indexOf(location) < 0) {
                    fields.locations.add(location);
                }
            } else {
                objects.remove(user.inputs[i]);
            }
        }
    }

    /** An exit may find no memory for an object, and must then be able to throw without it. */
    private void keep(Node value) {
        objects.remove(value);
        if (value.op == Op.VIRTUAL) {
            value.forEachOperand(this::keep);
        }
    }

    private static boolean isFieldOf(Node allocation, Location location) {
        GuestField field = location.field();
        return field != null && classOf(allocation).isSubtypeOf(field.owner());
    }

    private static boolean isNullCheck(Node node) {
        return node.op == Op.GUARD && node.data == Condition.NOT_EQUAL && node.inputs[1].isConstant(0);
    }

    /** Walks the blocks with a row of all fields' values. Every merge gets a phi for each; most turn out needless. */
    private void replace() {
        List<Block> blocks = graph.blocks();
        Node[][] atStart = new Node[blocks.size()][];
        Node[][] atEnd = new Node[blocks.size()][];
        for (Block block : blocks) {
            atStart[block.order] =
                    block.predecessors.size() == 1 ? atEnd[block.predecessors.getFirst().order] : startingRow(block);
            atEnd[block.order] = replaceIn(block, atStart[block.order].clone());
        }
        for (Block block : blocks) {
            if (block.predecessors.size() > 1) {
                for (Block predecessor : block.predecessors) {
                    for (int i = 0; i < fieldCount; i++) {
                        atStart[block.order][i].addInput(atEnd[predecessor.order][i]);
                    }
                }
            }
        }
        graph.applyReplacements();
    }

    private Node[] startingRow(Block block) {
        Node[] row = new Node[fieldCount];
        for (Fields fields : objects.values()) {
            for (int i = 0; i < fields.locations.size(); i++) {
                Kind kind = fields.locations.get(i).kind().onStack();
                row[fields.start + i] = block.predecessors.isEmpty()
                        ? graph.constant(kind, 0)
                        : block.addPhi(graph.newNode(Op.PHI, kind));
            }
        }
        return row;
    }

    private Node[] replaceIn(Block block, Node[] row) {
        List<Node> staying = new ArrayList<>();
        Map<Object, Object> rewritten = new IdentityHashMap<>();
        for (Node node : block.nodes) {
            Fields own = objects.get(node);
            Fields holder = node.inputs.length == 0 ? null : objects.get(node.inputs[0]);
            if (own != null) {
                for (int i = 0; i < own.locations.size(); i++) {
                    row[own.start + i] =
                            graph.constant(own.locations.get(i).kind().onStack(), 0);
                }
                rewritten.clear();
            } else if (holder == null) {
                if (node.state != null) {
                    node.state = rewrite(node.state, row, rewritten);
                }
                staying.add(node);
            } else if (node.op == Op.STORE) {
                row[holder.indexOf(node.data(Location.class))] = node.lastInput();
                rewritten.clear();
            } else if (node.op == Op.LOAD) {
                node.replacement = row[holder.indexOf(node.data(Location.class))];
            } else if (node.op == Op.CLASS_ID) {
                node.replacement =
                        graph.constant(Kind.INT, classOf(node.inputs[0]).id());
            }
        }
        block.nodes = staying;
        return row;
    }

    /** The state with descriptions in place of the removed objects; itself if it holds none. */
    private FrameState rewrite(FrameState state, Node[] row, Map<Object, Object> rewritten) {
        if (rewritten.get(state) instanceof FrameState known) {
            return known;
        }
        FrameState outer = state.outer == null ? null : rewrite(state.outer, row, rewritten);
        @Nullable Node[] values = state.values.clone();
        for (int i = 0; i < values.length; i++) {
            Node value = values[i];
            values[i] = value == null ? null : describe(value, row);
        }
        boolean isSame = Objects.equals(outer, state.outer) && Arrays.equals(values, state.values);
        FrameState result = isSame ? state : new FrameState(state.position, values, outer);
        rewritten.put(state, result);
        return result;
    }

    private Node describe(Node value, Node[] row) {
        Fields fields = objects.get(value);
        if (fields != null) {
            Node[] contents = Arrays.copyOfRange(row, fields.start, fields.start + fields.locations.size());
            return virtual(new VirtualShape(value.id, classOf(value), fields.locations), contents);
        }
        if (value.op != Op.VIRTUAL) {
            return value;
        }
        Node[] contents = new Node[value.inputs.length];
        Arrays.setAll(contents, i -> describe(value.inputs[i], row));
        return Arrays.equals(contents, value.inputs) ? value : virtual(value.data(VirtualShape.class), contents);
    }

    private Node virtual(VirtualShape shape, Node[] contents) {
        Node virtual = graph.newNode(Op.VIRTUAL, Kind.REFERENCE, contents);
        virtual.data = shape;
        return virtual;
    }

    /** Drops the guards that values read from removed objects have made certain. */
    private void removeSettledGuards() {
        for (Block block : graph.blocks()) {
            block.nodes.removeIf(node -> node.op == Op.GUARD
                    && node.inputs[0].isConstant()
                    && node.inputs[1].isConstant()
                    && node.data(Condition.class).holds(node.inputs[0].bits, node.inputs[1].bits));
        }
    }
}
