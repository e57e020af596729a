package vm.jit.emit;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import vm.api.model.Kind;
import vm.jit.ir.Block;
import vm.jit.ir.Graph;
import vm.jit.ir.Loop;
import vm.jit.ir.Node;
import vm.jit.ir.Op;

/**
 * Keeps references visible to the collector. A reference is written to its frame slot before the first call that it
 * outlives, and read back at its first use after a call. The slow paths of other safepoints do both for themselves.
 */
final class Spills {
    /** A loop that calls on this share of its trips keeps its references in the frame. */
    private static final double CALLING_LOOP = 0.3;

    /** Where the live references are, by id. Each is in at least one of the two places. */
    record Places(BitSet inLocals, BitSet inFrame) {
        Places copy() {
            return new Places((BitSet) inLocals.clone(), (BitSet) inFrame.clone());
        }
    }

    private final Graph graph;
    private final Trees trees;
    private final Liveness liveness;
    private final BitSet references = new BitSet();
    private final Map<Block, Loop> loops = new HashMap<>();
    private final Map<Node, Places> placesAt = new IdentityHashMap<>();
    private final Map<Node, BitSet> rootsAt = new IdentityHashMap<>();
    private final Places[] atStart;
    private final Places[] atEnd;

    /** Adds the spills and reloads to the graph. */
    Spills(Graph graph, Trees trees, Liveness liveness) {
        this.graph = graph;
        this.trees = trees;
        this.liveness = liveness;
        this.atStart = new Places[graph.blocks().size()];
        this.atEnd = new Places[graph.blocks().size()];
        for (int id = 0; id < graph.nodeCount(); id++) {
            references.set(id, graph.node(id).kind == Kind.REFERENCE);
        }
        Loop.findAll(graph).forEach(loop -> loops.put(loop.header, loop));
        for (Block block : graph.blocks()) {
            atStart[block.order] = choosePlaces(block);
            atEnd[block.order] = plan(block, atStart[block.order].copy());
        }
        for (Block block : graph.blocks()) {
            if (block.successors.size() == 1) {
                reconcile(block, block.successors.getFirst());
            }
        }
    }

    /** For a node that has a state or a slow path. */
    Places placesAt(Node node) {
        return Objects.requireNonNull(placesAt.get(node));
    }

    /** The references that outlive a safepoint. */
    BitSet rootsAt(Node safepoint) {
        return Objects.requireNonNull(rootsAt.get(safepoint));
    }

    private Places choosePlaces(Block block) {
        Block likeliest = null;
        BitSet alwaysInLocals = (BitSet) references.clone();
        for (Block predecessor : block.predecessors) {
            if (predecessor.order < block.order) {
                alwaysInLocals.and(atEnd[predecessor.order].inLocals);
                likeliest = likeliest == null || predecessor.frequency > likeliest.frequency ? predecessor : likeliest;
            }
        }
        Places places = likeliest == null ? new Places(new BitSet(), new BitSet()) : atEnd[likeliest.order].copy();
        BitSet live = liveReferences(liveness.atStart(block));
        // Rather than reload on the other paths, wait for a use.
        BitSet leftInFrame = (BitSet) places.inFrame.clone();
        leftInFrame.andNot(alwaysInLocals);
        places.inLocals.andNot(leftInFrame);
        Loop loop = loops.get(block);
        if (loop != null && callsOften(loop)) {
            places.inLocals.clear();
            places.inFrame.or(live);
        } else if (loop != null) {
            places.inLocals.or(usedIn(loop));
        }
        places.inLocals.and(live);
        places.inFrame.and(live);
        block.phis.forEach(phi -> places.inLocals.set(phi.id, phi.kind == Kind.REFERENCE));
        return places;
    }

    private static boolean callsOften(Loop loop) {
        double trips = 0;
        double calls = 0;
        for (Block block : loop.blocks) {
            trips += loop.latches.contains(block) ? block.frequency : 0;
            calls += block.nodes.stream().anyMatch(node -> node.op == Op.CALL) ? block.frequency : 0;
        }
        return calls > trips * CALLING_LOOP;
    }

    private BitSet usedIn(Loop loop) {
        BitSet used = new BitSet();
        for (Block block : loop.blocks) {
            block.nodes.forEach(node -> trees.forEachLeaf(node, value -> used.set(value.id)));
        }
        return used;
    }

    private Places plan(Block block, Places places) {
        List<Node> planned = new ArrayList<>();
        for (Node node : block.nodes) {
            if (trees.isInner(node) || node.op == Op.KEEP_ALIVE) {
                continue;
            }
            trees.forEachLeaf(node, value -> reload(value, places, planned));
            if (node.isSafepoint()) {
                BitSet roots = liveReferences(liveness.after(node));
                roots.clear(node.id);
                Trees.forEachStateValue(node, value -> roots.set(value.id, value.kind == Kind.REFERENCE));
                rootsAt.put(node, roots);
            }
            if (node.op == Op.CALL) {
                spill(rootsAt(node), places, planned);
                places.inLocals.clear();
            } else if (node.isSafepoint() || node.state != null) {
                placesAt.put(node, places.copy());
            }
            planned.add(node);
            if (node.kind == Kind.REFERENCE) {
                places.inLocals.set(node.id);
                places.inFrame.clear(node.id);
            }
        }
        block.nodes = planned;
        return places;
    }

    /** Puts references where the successor expects them. */
    private void reconcile(Block from, Block to) {
        Places places = atEnd[from.order];
        Places wanted = atStart[to.order];
        List<Node> moves = new ArrayList<>();
        spill(wanted.inFrame, places, moves);
        BitSet needed = liveReferences(liveness.atStart(to));
        needed.and(wanted.inLocals);
        needed.stream().forEach(id -> reload(graph.node(id), places, moves));
        int way = to.predecessors.indexOf(from);
        to.phis.forEach(phi -> reload(phi.inputs[way], places, moves));
        moves.forEach(from::addBeforeEnd);
    }

    private void spill(BitSet values, Places places, List<Node> code) {
        for (int id = values.nextSetBit(0); id >= 0; id = values.nextSetBit(id + 1)) {
            if (!places.inFrame.get(id)) {
                code.add(graph.newNode(Op.SPILL, Kind.VOID, graph.node(id)));
                places.inFrame.set(id);
            }
        }
    }

    private void reload(Node value, Places places, List<Node> code) {
        if (value.kind == Kind.REFERENCE && !value.isFloating() && !places.inLocals.get(value.id)) {
            code.add(graph.newNode(Op.RELOAD, Kind.VOID, value));
            places.inLocals.set(value.id);
        }
    }

    private BitSet liveReferences(BitSet live) {
        BitSet found = (BitSet) live.clone();
        found.and(references);
        return found;
    }
}
