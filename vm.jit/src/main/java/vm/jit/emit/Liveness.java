package vm.jit.emit;

import java.util.BitSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import vm.api.model.Kind;
import vm.jit.ir.Block;
import vm.jit.ir.Graph;
import vm.jit.ir.Node;

/** Finds where each value is still needed. Sets are of node ids, and must not be changed. */
final class Liveness {
    private final BitSet[] atStart;
    private final Map<Node, BitSet> after = new IdentityHashMap<>();
    private final Trees trees;

    Liveness(Graph graph, Trees trees) {
        this.trees = trees;
        List<Block> blocks = graph.blocks();
        atStart = new BitSet[blocks.size()];
        BitSet[] defined = new BitSet[blocks.size()];
        for (Block block : blocks) {
            atStart[block.order] = walk(block, new BitSet(), false);
            BitSet own = defined[block.order] = new BitSet();
            block.phis.forEach(phi -> own.set(phi.id));
            block.nodes.forEach(node -> own.set(node.id));
        }
        for (boolean changed = true; changed; ) {
            changed = false;
            for (Block block : blocks.reversed()) {
                BitSet live = atEnd(block);
                live.andNot(defined[block.order]);
                live.or(atStart[block.order]);
                changed |= !live.equals(atStart[block.order]);
                atStart[block.order] = live;
            }
        }
        blocks.forEach(block -> walk(block, atEnd(block), true));
    }

    /** Without the block's phis. */
    BitSet atStart(Block block) {
        return atStart[block.order];
    }

    /** For a node that is a safepoint or gives a value with a place of its own. */
    BitSet after(Node node) {
        return Objects.requireNonNull(after.get(node));
    }

    private BitSet atEnd(Block block) {
        BitSet live = new BitSet();
        for (Block successor : block.successors) {
            live.or(atStart[successor.order]);
            int way = successor.phis.isEmpty() ? -1 : successor.predecessors.indexOf(block);
            for (Node phi : successor.phis) {
                if (!phi.inputs[way].isFloating()) {
                    live.set(phi.inputs[way].id);
                }
            }
        }
        return live;
    }

    private BitSet walk(Block block, BitSet live, boolean records) {
        Consumer<Node> use = value -> live.set(value.id);
        for (int i = block.nodes.size() - 1; i >= 0; i--) {
            Node node = block.nodes.get(i);
            if (!trees.isInner(node)) {
                if (records && (node.kind != Kind.VOID || node.isSafepoint())) {
                    after.put(node, (BitSet) live.clone());
                }
                live.clear(node.id);
                trees.forEachLeaf(node, use);
                Trees.forEachStateValue(node, use);
            }
        }
        block.phis.forEach(phi -> live.clear(phi.id));
        return live;
    }
}
