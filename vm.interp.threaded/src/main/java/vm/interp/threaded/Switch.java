package vm.interp.threaded;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A switch of either sort. Its ways are its cases in order, then the default. */
abstract class Switch extends Node {
    private final Node[] successors;
    private final long @Nullable [] counts;

    Switch(int cases, long @Nullable [] counts) {
        this.successors = new Node[cases + 1];
        this.counts = counts;
    }

    @Override
    final void link(int way, Node successor) {
        successors[way] = successor;
    }

    @Handler
    final Node table(@In("SFT") int key, int firstKey) {
        return take(key - firstKey);
    }

    @Handler
    final Node lookup(@In("ST") int key, int[] keys) {
        return take(Arrays.binarySearch(keys, key));
    }

    private Node take(int index) {
        int cases = successors.length - 1;
        int way = index >= 0 && index < cases ? index : cases;
        if (counts != null) {
            counts[way]++;
        }
        return successors[way];
    }
}
