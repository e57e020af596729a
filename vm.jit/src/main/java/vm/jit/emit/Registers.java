package vm.jit.emit;

import java.util.Arrays;
import java.util.BitSet;
import java.util.IdentityHashMap;
import java.util.Map;
import vm.api.model.Kind;
import vm.jit.ir.Block;
import vm.jit.ir.Graph;
import vm.jit.ir.Node;
import vm.jit.ir.Op;

/**
 * Gives each value a register: a host local and the guest frame slot of the same number. Values that are live at once
 * get different ones, and a phi shares with its inputs where it can.
 */
final class Registers {
    static final int NONE = -1;

    private final int[] byId;
    private final Map<Node, Node> phiFedBy = new IdentityHashMap<>();
    private int count;

    Registers(Graph graph, Trees trees, Liveness liveness) {
        byId = new int[graph.nodeCount()];
        Arrays.fill(byId, NONE);
        for (Block block : graph.blocks()) {
            block.phis.forEach(phi -> phi.forEachOperand(input -> phiFedBy.put(input, phi)));
        }
        // In this order a value is met before every point at which it is live.
        for (Block block : graph.blocks()) {
            BitSet taken = registersOf(liveness.atStart(block));
            block.phis.forEach(phi -> assign(phi, taken));
            for (Node node : block.nodes) {
                if (node.kind != Kind.VOID
                        && !trees.isInner(node)
                        && liveness.after(node).get(node.id)) {
                    assign(node, registersOf(liveness.after(node)));
                }
            }
        }
    }

    /** {@link #NONE} for a value that is not used, or has no place of its own. */
    int of(Node value) {
        return value.id < byId.length ? byId[value.id] : NONE;
    }

    int count() {
        return count;
    }

    private BitSet registersOf(BitSet values) {
        BitSet registers = new BitSet();
        for (int id = values.nextSetBit(0); id >= 0; id = values.nextSetBit(id + 1)) {
            if (byId[id] != NONE) {
                registers.set(byId[id]);
            }
        }
        return registers;
    }

    private void assign(Node value, BitSet taken) {
        Node phi = phiFedBy.get(value);
        int register = phi == null ? NONE : freeRegisterOf(phi, taken);
        if (register == NONE && value.op == Op.PHI) {
            register = freeRegisterOf(value, taken);
        }
        register = register == NONE ? taken.nextClearBit(0) : register;
        taken.set(register);
        byId[value.id] = register;
        count = Math.max(count, register + 1);
    }

    /** The register of a phi or of one of its inputs, if such a one is free. */
    private int freeRegisterOf(Node phi, BitSet taken) {
        for (int i = -1; i < phi.inputs.length; i++) {
            int register = of(i < 0 ? phi : phi.inputs[i]);
            if (register != NONE && !taken.get(register)) {
                return register;
            }
        }
        return NONE;
    }
}
