package vm.interp.threaded;

import vm.api.memory.Memory;
import vm.api.memory.ObjectLayout;
import vm.api.runtime.GuestThread;

/**
 * A unit of translated code. A node is used either as a statement, which is {@linkplain #run run} and names its
 * successor, or as a subtree of one, which is {@linkplain #eval evaluated}. Only a statement may reach a safepoint, and
 * only after it has used its operands, so host locals never hold a reference that goes stale.
 */
abstract class Node {
    /** The successor of a statement. */
    @SuppressWarnings("NullAway.Init") // Linked before the node is published.
    Node next;

    /** Where a statement puts its value, in bytes from the frame's start. */
    int destination;

    abstract Node run(GuestThread thread, long fp);

    /** Returns slot bits. */
    long eval(GuestThread thread, long fp) {
        throw new IllegalStateException(this + " has no value");
    }

    /** Finishes a statement that has a value. */
    Node deliver(GuestThread thread, long fp, long value) {
        Memory.putLong(fp + destination, value);
        return next;
    }

    /** Sets one of its successors, of which most nodes have only way 0. */
    void link(int way, Node successor) {
        next = successor;
    }

    /** The address of an object, after a null check. */
    static long address(GuestThread thread, long fp, int ref, Site site) {
        if (ref == 0) {
            throw site.nullPointer(thread, fp);
        }
        return ObjectLayout.address(ref);
    }
}
