package vm.jit.ir;

import java.util.ArrayList;
import java.util.List;

/** A run of nodes, the last of which leaves it. No edge leads from a block with many successors to one with phis. */
public final class Block {
    public final int id;
    public final List<Node> phis = new ArrayList<>(0);
    public final List<Block> predecessors = new ArrayList<>(2);
    public final List<Block> successors = new ArrayList<>(2);
    public List<Node> nodes = new ArrayList<>();

    /** How often it is thought to run for each run of the compiled method. */
    public double frequency;

    /** Its index in {@link Graph#blocks}. */
    public int order = -1;

    Block(int id, double frequency) {
        this.id = id;
        this.frequency = frequency;
    }

    public Node add(Node node) {
        node.block = this;
        nodes.add(node);
        return node;
    }

    public void addBeforeEnd(Node node) {
        node.block = this;
        nodes.add(nodes.size() - 1, node);
    }

    public Node addPhi(Node phi) {
        phi.block = this;
        phis.add(phi);
        return phi;
    }

    public void linkTo(Block successor) {
        successors.add(successor);
        successor.predecessors.add(this);
    }

    @Override
    public String toString() {
        return "B" + id;
    }
}
