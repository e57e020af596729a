package vm.jit.ir;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import vm.api.model.Kind;

/** The control flow graph of one compilation. */
public final class Graph {
    private final List<Node> nodes = new ArrayList<>();
    private final Map<Kind, Map<Long, Node>> constants = new HashMap<>();
    private List<Block> blocks = List.of();
    private int blockCount;
    public final Block entry = newBlock(1);

    public Block newBlock(double frequency) {
        return new Block(blockCount++, frequency);
    }

    public Node newNode(Op op, Kind kind, Node... inputs) {
        Node node = new Node(nodes.size(), op, kind, inputs);
        nodes.add(node);
        return node;
    }

    /** The one node for a value. */
    public Node constant(Kind kind, long bits) {
        long value = kind.slots() == 1 ? (int) bits : bits;
        Map<Long, Node> ofKind = constants.computeIfAbsent(kind, _ -> new HashMap<>());
        Node node = ofKind.get(value);
        if (node == null) {
            node = newNode(Op.CONSTANT, kind);
            node.bits = value;
            node.isBoolean = kind == Kind.INT && (value == 0 || value == 1);
            ofKind.put(value, node);
        }
        return node;
    }

    public Node node(int id) {
        return nodes.get(id);
    }

    /** One more than the highest id. */
    public int nodeCount() {
        return nodes.size();
    }

    /** In reverse postorder, so that only a loop's edges lead backwards. */
    public List<Block> blocks() {
        return blocks;
    }

    /** Puts the blocks in order, once all are complete. A block's likeliest successor tends to follow it. */
    public void orderBlocks() {
        List<Block> finished = new ArrayList<>();
        Deque<Block> path = new ArrayDeque<>();
        BitSet seen = new BitSet();
        path.push(entry);
        seen.set(entry.id);
        while (!path.isEmpty()) {
            Block next = null;
            for (Block successor : path.getFirst().successors) {
                if (!seen.get(successor.id) && (next == null || successor.frequency < next.frequency)) {
                    next = successor;
                }
            }
            if (next == null) {
                finished.add(path.pop());
            } else {
                seen.set(next.id);
                path.push(next);
            }
        }
        Collections.reverse(finished);
        for (int i = 0; i < finished.size(); i++) {
            finished.get(i).order = i;
        }
        blocks = finished;
    }

    /** Redirects all uses of replaced nodes, and takes those out of their blocks. */
    public void applyReplacements() {
        for (Node node : nodes) {
            resolve(node.inputs);
            for (FrameState state = node.state; state != null; state = state.outer) {
                resolve(state.values);
            }
        }
        for (Block block : blocks) {
            block.phis.removeIf(phi -> phi.replacement != null);
            block.nodes.removeIf(node -> node.replacement != null);
        }
    }

    private static void resolve(@Nullable Node[] values) {
        for (int i = 0; i < values.length; i++) {
            Node value = values[i];
            if (value != null && value.replacement != null) {
                values[i] = value.resolved();
            }
        }
    }

    /** A listing, for people. */
    @Override
    public String toString() {
        StringBuilder text = new StringBuilder();
        for (Block block : blocks) {
            text.append(block).append(" from ").append(block.predecessors).append(" to ");
            text.append(block.successors)
                    .append(" x")
                    .append((float) block.frequency)
                    .append('\n');
            block.phis.forEach(phi -> describe(phi, text));
            block.nodes.forEach(node -> describe(node, text));
        }
        return text.toString();
    }

    private static void describe(Node node, StringBuilder text) {
        text.append("    ").append(node.kind == Kind.VOID ? "" : node + " = ");
        text.append(node.op == Op.ARITHMETIC ? vm.bytecode.Opcodes.name((int) node.bits) : node.op);
        text.append(Arrays.toString(node.inputs));
        if (node.data instanceof Location location) {
            text.append(' ')
                    .append(
                            location.field() == null
                                    ? location.kind()
                                    : location.field().name());
        } else if (node.data != null) {
            text.append(' ').append(node.data);
        }
        if (node.trap != null) {
            text.append(" else ").append(node.trap.reason()).append(" in ");
            text.append(node.trap.method().name()).append('@').append(node.trap.bci());
        }
        text.append('\n');
    }
}
