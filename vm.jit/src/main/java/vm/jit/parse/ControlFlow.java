package vm.jit.parse;

import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import vm.api.model.Kind;
import vm.jit.ir.Block;
import vm.jit.ir.Node;
import vm.jit.ir.Op;

/** Carries paths to the blocks of one activation, and hands those out so that each is parsed once. */
final class ControlFlow {
    /** The guess of a loop's trips that stands until its first profiled branch. */
    private static final int TRIPS = 8;

    /** A block that has been parsed and may still be jumped to, with a phi for each slot that may differ. */
    private record Header(Block block, @Nullable Node[] phis) {}

    private final Map<Integer, Join> joins = new HashMap<>();
    private final Map<Integer, Header> headers = new HashMap<>();
    private final BitSet waiting = new BitSet();
    private final Builder builder;
    private final BlockMap blocks;
    private final BitSet factsAtEntry;

    ControlFlow(Builder builder, BlockMap blocks) {
        this.builder = builder;
        this.blocks = blocks;
        this.factsAtEntry =
                blocks.isIrreducible() ? (BitSet) builder.path().facts.clone() : new BitSet(0);
    }

    boolean startsBlock(int bci) {
        return blocks.orderAt(bci) != 0;
    }

    /** Leads the current path, with the frame of an activation, to one of that activation's blocks. */
    void jump(Activation from, int target, @Nullable Node[] values) {
        int order = blocks.orderAt(target);
        Header header = headers.get(order);
        if (header == null) {
            waiting.set(order);
            joins.computeIfAbsent(order, _ -> new Join(builder)).add(values);
            return;
        }
        builder.add(Op.POLL, Kind.VOID).position = from.position();
        enter(header, values);
    }

    /** Makes the next block's path and frame the current ones. Returns false if no block is left. */
    boolean startNextBlock(Activation activation) {
        int order = waiting.nextSetBit(0);
        if (order < 0) {
            return false;
        }
        waiting.clear(order);
        @Nullable Node[] values = Objects.requireNonNull(joins.remove(order)).merge();
        activation.restore(values);
        activation.startInstruction(blocks.start(order));
        BitSet written = blocks.localsWrittenInLoop(order);
        if (written != null || blocks.isIrreducible()) {
            startHeader(activation, order, values, blocks.isIrreducible() ? null : written);
        }
        return true;
    }

    /** @param written the locals that may change, or null if all may, and the path so far may be bypassed */
    private void startHeader(Activation activation, int order, @Nullable Node[] values, @Nullable BitSet written) {
        if (written != null) {
            builder.add(Op.LOOP_ENTRY, Kind.VOID).state = activation.stateBefore();
        }
        Block block = builder.graph.newBlock(builder.frequency() * (written == null ? 1 : TRIPS));
        Header header = new Header(block, new Node[values.length]);
        @Nullable Node[] inside = values.clone();
        for (int slot = 0; slot < values.length; slot++) {
            Node value = values[slot];
            if (value != null && (written == null || written.get(slot) || slot >= activation.maxLocals())) {
                inside[slot] = header.phis[slot] = block.addPhi(builder.graph.newNode(Op.PHI, value.kind));
            }
        }
        Path path = new Path(block, (BitSet) (written == null ? factsAtEntry : builder.path().facts).clone());
        headers.put(order, header);
        enter(header, values);
        builder.resume(path);
        builder.facts.forgetMemory(path);
        activation.restore(inside);
    }

    private void enter(Header header, @Nullable Node[] values) {
        for (int slot = 0; slot < values.length; slot++) {
            Node phi = header.phis[slot];
            if (phi != null) {
                phi.addInput(Objects.requireNonNull(values[slot]));
            }
        }
        builder.jump(builder.suspend(), header.block);
    }
}
