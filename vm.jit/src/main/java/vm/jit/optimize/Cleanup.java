package vm.jit.optimize;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import vm.jit.ir.Block;
import vm.jit.ir.Graph;
import vm.jit.ir.Node;

/** Removes what parsing and other passes leave behind. */
final class Cleanup {
    private Cleanup() {}

    /** Replaces each phi that merges one value with nothing but itself. */
    static void removeNeedlessPhis(Graph graph) {
        for (boolean changed = true; changed; ) {
            changed = false;
            for (Block block : graph.blocks()) {
                for (Node phi : block.phis) {
                    if (phi.replacement == null) {
                        phi.replacement = onlyInput(phi);
                        changed |= phi.replacement != null;
                    }
                }
            }
        }
        graph.applyReplacements();
    }

    private static @Nullable Node onlyInput(Node phi) {
        Node only = null;
        for (Node input : phi.inputs) {
            Node value = input.resolved();
            if (!value.equals(phi)) {
                if (only != null && !only.equals(value)) {
                    return null;
                }
                only = value;
            }
        }
        return only;
    }

    static void removeUnusedNodes(Graph graph) {
        BitSet used = new BitSet();
        Deque<Node> open = new ArrayDeque<>();
        Consumer<Node> use = node -> {
            if (!used.get(node.id)) {
                used.set(node.id);
                open.push(node);
            }
        };
        for (Block block : graph.blocks()) {
            for (Node node : block.nodes) {
                if (!node.isRemovable()) {
                    use.accept(node);
                }
            }
        }
        while (!open.isEmpty()) {
            open.pop().forEachOperand(use);
        }
        for (Block block : graph.blocks()) {
            block.phis.removeIf(phi -> !used.get(phi.id));
            block.nodes.removeIf(node -> !used.get(node.id));
        }
    }
}
