package vm.bench.micro;

import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** Collections with a million live objects. */
@State(Scope.Thread)
public class Collecting {
    private static final int TREES = 1024;
    private static final int DEPTH = 10;

    record Node(@Nullable Node left, @Nullable Node right) {}

    final Node[] forest = new Node[TREES];
    int next;

    public Collecting() {
        for (int i = 0; i < TREES; i++) {
            forest[i] = tree(DEPTH);
        }
    }

    @Benchmark
    public void wholeHeap() {
        System.gc();
    }

    /** Each tree lives long enough to be promoted, so this includes the collections of the old space. */
    @Benchmark
    public void replaceOldTree() {
        forest[next++ & (TREES - 1)] = tree(DEPTH);
    }

    private static Node tree(int depth) {
        return depth == 1 ? new Node(null, null) : new Node(tree(depth - 1), tree(depth - 1));
    }
}
