package vm.jit.parse;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import vm.api.model.Kind;
import vm.jit.ir.Block;
import vm.jit.ir.Node;
import vm.jit.ir.ObjectType;
import vm.jit.ir.Op;

/** Collects paths that meet, each with a row of values, and merges them. */
final class Join {
    private final List<Path> paths = new ArrayList<>(2);
    private final List<@Nullable Node[]> rows = new ArrayList<>(2);
    private final Builder builder;

    Join(Builder builder) {
        this.builder = builder;
    }

    /** Takes the builder's current path, if it is not dead. */
    void add(@Nullable Node... row) {
        if (!builder.isDead()) {
            paths.add(builder.suspend());
            rows.add(row);
        }
    }

    /** Merges rows of one value. Gives null if no path has arrived, or there was no value. */
    @Nullable
    Node mergeValue() {
        return paths.isEmpty() ? null : merge()[0];
    }

    /** Makes the merged path the current one. At least one must have arrived. */
    @Nullable
    Node[] merge() {
        @Nullable Node[] merged = rows.getFirst();
        if (paths.size() == 1) {
            builder.resume(paths.getFirst());
            return merged;
        }
        Block block = builder.graph.newBlock(0);
        BitSet facts = (BitSet) paths.getFirst().facts.clone();
        for (Path path : paths) {
            block.frequency += path.block.frequency;
            facts.and(path.facts);
            builder.jump(path, block);
        }
        for (int column = 0; column < merged.length; column++) {
            merged[column] = mergeColumn(block, column);
        }
        builder.resume(new Path(block, facts));
        return merged;
    }

    private @Nullable Node mergeColumn(Block block, int column) {
        Node first = rows.getFirst()[column];
        if (first == null) {
            return null;
        }
        Node[] inputs = new Node[rows.size()];
        boolean allSame = true;
        for (int i = 0; i < inputs.length; i++) {
            Node input = rows.get(i)[column];
            if (input == null || input.kind != first.kind) {
                return null;
            }
            inputs[i] = input;
            allSame &= input.equals(first);
        }
        return allSame ? first : describe(block.addPhi(builder.graph.newNode(Op.PHI, first.kind, inputs)));
    }

    /** Gives a phi what is known of all its inputs. */
    private Node describe(Node phi) {
        phi.isBoolean = true;
        phi.isNonNull = phi.kind == Kind.REFERENCE;
        ObjectType type = null;
        for (int i = 0; i < phi.inputs.length; i++) {
            Node input = phi.inputs[i];
            phi.isBoolean &= input.isBoolean;
            phi.isNonNull = phi.isNonNull && builder.holds(paths.get(i), builder.isNonZero(input));
            if (phi.kind == Kind.REFERENCE && !input.isConstant()) {
                ObjectType ofInput = builder.facts.typeOf(paths.get(i), input);
                type = type == null ? ofInput : type.or(ofInput);
            }
        }
        phi.type = type == null ? ObjectType.UNKNOWN : type;
        return phi;
    }
}
