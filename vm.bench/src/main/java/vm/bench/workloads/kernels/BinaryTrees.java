package vm.bench.workloads.kernels;

import org.jspecify.annotations.Nullable;
import vm.bench.workloads.Checksum;
import vm.bench.workloads.Workload;

/** Allocation of many short-lived trees beside one that lives longer. */
public final class BinaryTrees implements Workload {
    private static final int MAX_DEPTH = 16;
    private static final int NODES_PER_DEPTH = 1 << 21;

    private static final class Node {
        final @Nullable Node left;
        final @Nullable Node right;

        Node(@Nullable Node left, @Nullable Node right) {
            this.left = left;
            this.right = right;
        }

        int count() {
            return left == null || right == null ? 1 : 1 + left.count() + right.count();
        }
    }

    @Override
    public long run() {
        Node longLived = build(MAX_DEPTH);
        long sum = 0;
        for (int depth = 4; depth <= MAX_DEPTH; depth += 4) {
            int trees = NODES_PER_DEPTH >> (depth + 1);
            for (int i = 0; i < trees; i++) {
                sum += build(depth).count();
            }
        }
        return Checksum.mix(sum, longLived.count());
    }

    private static Node build(int depth) {
        return depth == 0 ? new Node(null, null) : new Node(build(depth - 1), build(depth - 1));
    }
}
