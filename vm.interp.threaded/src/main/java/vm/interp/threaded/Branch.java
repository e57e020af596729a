package vm.interp.threaded;

import org.jspecify.annotations.Nullable;
import vm.api.runtime.GuestThread;

/** A test with two successors: way 1 if it holds, and else way 0. Negated conditions swap the ways. */
abstract class Branch extends Node {
    @SuppressWarnings("NullAway.Init") // Linked before the node is published.
    private Node ifTrue;

    private long @Nullable [] counts;
    private int countIfTrue;

    /** Has it count in a profile, whose second counter is for the bytecode's jump. */
    final void profile(long[] counters, boolean jumpsIfTrue) {
        counts = counters;
        countIfTrue = jumpsIfTrue ? 1 : 0;
    }

    @Override
    final void link(int way, Node successor) {
        if (way == 0) {
            next = successor;
        } else {
            ifTrue = successor;
        }
    }

    final Node choose(boolean holds) {
        long[] counters = counts;
        if (counters != null) {
            counters[holds ? countIfTrue : 1 - countIfTrue]++;
        }
        return holds ? ifTrue : next;
    }

    @Handler
    final Node ifEqual(@In("SFT") int a, @In("SCFT") int b) {
        return choose(a == b);
    }

    @Handler
    final Node ifLess(@In("SFT") int a, @In("SCFT") int b) {
        return choose(a < b);
    }

    @Handler
    final Node ifGreater(@In("SFT") int a, @In("SCFT") int b) {
        return choose(a > b);
    }

    @Handler
    final Node ifFlagIsClear(GuestThread thread, long fp, @In("S") int object, int offset, Site site) {
        return choose(Fields.getByte(thread, fp, object, offset, site) == 0);
    }

    @Handler
    final Node ifLongEqual(@In("ST") long a, @In("SCT") long b) {
        return choose(a == b);
    }

    @Handler
    final Node ifLongLess(@In("ST") long a, @In("SCT") long b) {
        return choose(a < b);
    }

    @Handler
    final Node ifLongGreater(@In("ST") long a, @In("SCT") long b) {
        return choose(a > b);
    }
}
