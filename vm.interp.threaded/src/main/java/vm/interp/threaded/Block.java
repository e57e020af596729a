package vm.interp.threaded;

import java.lang.invoke.VarHandle;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import vm.api.runtime.GuestThread;

/**
 * A way into a method's code, at which the frame is neutral. It stands in for its own translation: when first run, it
 * translates the bytecode up to the next branch and points its predecessors at the result.
 */
final class Block extends Node {
    static final boolean[] EMPTY_STACK = {};

    final ThreadedCode code;
    final int bci;

    /** Which slots of the operand stack hold references. */
    final boolean[] references;

    /** What the first instruction resolved to, if a {@link Resolution} is the only way here. */
    final @Nullable Object linked;

    /** Another block at the same index. */
    final @Nullable Block sibling;

    private @Nullable Node head;
    private @Nullable Edge edges;

    Block(ThreadedCode code, int bci, boolean[] references, @Nullable Object linked, @Nullable Block sibling) {
        this.code = code;
        this.bci = bci;
        this.references = references;
        this.linked = linked;
        this.sibling = sibling;
    }

    boolean takes(boolean[] stack) {
        return stack == references || Arrays.equals(stack, references);
    }

    /** Makes this block a successor of a node. The caller is translating the method, or has yet to publish it. */
    void follow(Node predecessor, int way) {
        edges = new Edge(predecessor, way, edges);
        predecessor.link(way, head != null ? head : this);
    }

    @Override
    Node run(GuestThread thread, long fp) {
        Node translated = head;
        return translated != null ? translated : translate();
    }

    private Node translate() {
        synchronized (code.blocks) {
            Node translated = head;
            if (translated == null) {
                translated = new BlockTranslator(this).translate();
                VarHandle.storeStoreFence(); // Other threads follow links without a lock.
                head = translated;
                redirect(translated);
            }
            return translated;
        }
    }

    /** Has the block translated afresh when it is next reached. Threads that are in the old nodes carry on there. */
    void discard() {
        synchronized (code.blocks) {
            head = null;
            redirect(this);
        }
    }

    private void redirect(Node target) {
        for (Edge edge = edges; edge != null; edge = edge.rest) {
            edge.from.link(edge.way, target);
        }
    }

    private record Edge(Node from, int way, @Nullable Edge rest) {}
}
