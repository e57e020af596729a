package vm.jit.ir;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A natural loop: one that can be entered only through its header. */
public final class Loop {
    public final Block header;

    /** The blocks from which an edge leads back to the header. */
    public final List<Block> latches = new ArrayList<>();

    /** In order, header first. */
    public final List<Block> blocks = new ArrayList<>();

    private final BitSet members = new BitSet();

    private Loop(Block header) {
        this.header = header;
    }

    /** The natural loops of a graph, each before those around it. */
    public static List<Loop> findAll(Graph graph) {
        List<Loop> loops = new ArrayList<>();
        for (Block header : graph.blocks().reversed()) {
            if (header.predecessors.size() > 1) {
                Loop loop = new Loop(header);
                if (loop.collect(graph)) {
                    loops.add(loop);
                }
            }
        }
        return loops;
    }

    public boolean contains(@Nullable Block block) {
        return block != null && members.get(block.order);
    }

    public boolean has(Op op) {
        for (Block block : blocks) {
            for (Node node : block.nodes) {
                if (node.op == op) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Whether every trip around the loop passes through a block. */
    public boolean alwaysPasses(Block block) {
        BitSet reached = new BitSet();
        reached.set(header.order);
        for (Block from : blocks) {
            if (reached.get(from.order) && !from.equals(block)) {
                if (latches.contains(from)) {
                    return false;
                }
                from.successors.forEach(to -> reached.set(to.order));
            }
        }
        return true;
    }

    private boolean collect(Graph graph) {
        for (Block predecessor : header.predecessors) {
            if (predecessor.order >= header.order) {
                latches.add(predecessor);
            }
        }
        members.set(header.order);
        Deque<Block> open = new ArrayDeque<>(latches);
        while (!open.isEmpty()) {
            Block block = open.pop();
            if (block.order < header.order) {
                return false;
            }
            if (!members.get(block.order)) {
                members.set(block.order);
                open.addAll(block.predecessors);
            }
        }
        for (int at = members.nextSetBit(0); at >= 0; at = members.nextSetBit(at + 1)) {
            blocks.add(graph.blocks().get(at));
        }
        return !latches.isEmpty();
    }
}
