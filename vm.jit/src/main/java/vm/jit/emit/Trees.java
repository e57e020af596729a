package vm.jit.emit;

import java.util.BitSet;
import java.util.function.Consumer;
import vm.api.model.Kind;
import vm.jit.ir.Block;
import vm.jit.ir.Graph;
import vm.jit.ir.Location;
import vm.jit.ir.Node;
import vm.jit.ir.Op;

/** Finds the values that need no host local, because their one user can compute them on the host's operand stack. */
final class Trees {
    private final BitSet inner = new BitSet();

    Trees(Graph graph) {
        int[] uses = countUses(graph);
        int[] effectsBefore = new int[graph.nodeCount()];
        for (Block block : graph.blocks()) {
            int effects = 0;
            for (Node node : block.nodes) {
                for (int i = 0; i < node.inputs.length; i++) {
                    Node input = node.inputs[i];
                    if (uses[input.id] == 1
                            && block.equals(input.block)
                            && effectsBefore[input.id] == effects
                            && canWait(input)
                            && readsOnce(node, i)) {
                        inner.set(input.id);
                    }
                }
                effectsBefore[node.id] = effects;
                effects += node.isRemovable() || node.op == Op.GUARD ? 0 : 1;
            }
        }
    }

    boolean isInner(Node node) {
        return inner.get(node.id);
    }

    /** Shows the values with places of their own that computing a node reads. */
    void forEachLeaf(Node node, Consumer<Node> action) {
        for (Node input : node.inputs) {
            if (isInner(input)) {
                forEachLeaf(input, action);
            } else if (!input.isFloating()) {
                action.accept(input);
            }
        }
    }

    /** Shows the values with places of their own that an exit at a node needs. */
    static void forEachStateValue(Node node, Consumer<Node> action) {
        if (node.state != null) {
            node.state.forEachValue(value -> forEachPart(value, action));
        }
    }

    private static void forEachPart(Node value, Consumer<Node> action) {
        if (value.op == Op.VIRTUAL) {
            for (Node field : value.inputs) {
                forEachPart(field, action);
            }
        } else if (!value.isFloating()) {
            action.accept(value);
        }
    }

    private static int[] countUses(Graph graph) {
        int[] uses = new int[graph.nodeCount()];
        Consumer<Node> needsPlace = value -> uses[value.id] += 2;
        for (Block block : graph.blocks()) {
            block.phis.forEach(phi -> phi.forEachOperand(needsPlace));
            for (Node node : block.nodes) {
                for (Node input : node.inputs) {
                    uses[input.id]++;
                }
                forEachStateValue(node, needsPlace);
            }
        }
        return uses;
    }

    private static boolean canWait(Node node) {
        return node.isPure() || node.op == Op.LOAD || node.op == Op.EXCEPTION;
    }

    /** A barrier takes the holder as well as the address, and a slow path takes all inputs again. */
    private static boolean readsOnce(Node user, int input) {
        boolean isHolder = input == 0 && user.data instanceof Location location && location.kind() == Kind.REFERENCE;
        return user.op != Op.TRY && user.op != Op.KEEP_ALIVE && !isHolder;
    }
}
