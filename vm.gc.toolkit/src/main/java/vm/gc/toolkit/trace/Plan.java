package vm.gc.toolkit.trace;

import java.util.concurrent.atomic.AtomicIntegerArray;
import vm.api.memory.ObjectLayout;
import vm.gc.toolkit.space.BumpSpace;

/** Which blocks one compaction fills from which, and so which must be vacated before another's objects can move. */
final class Plan {
    private static final int SPINS_BEFORE_YIELDING = 1000;

    final long[] blocks;
    int blocksFilled;
    long top;
    long liveBytes;

    private final int[] lastTargets;
    private final AtomicIntegerArray vacated;
    private long limit;

    Plan(long[] blocks) {
        this.blocks = blocks;
        lastTargets = new int[blocks.length];
        vacated = new AtomicIntegerArray(blocks.length);
    }

    /** Turns the size of each group into its place. */
    void assignPlaces(Forwarding forwarding) {
        for (int source = 0; source < blocks.length; source++) {
            assignPlaces(forwarding, ObjectLayout.reference(blocks[source]));
            lastTargets[source] = blocksFilled - 1;
        }
    }

    /** Waits for the earlier blocks into which a block's objects go. They are in other workers' hands already. */
    void awaitRoomFor(int source) {
        int first = source == 0 ? 0 : Math.max(0, lastTargets[source - 1]);
        for (int target = first; target <= lastTargets[source] && target < source; target++) {
            for (int spins = 0; vacated.get(target) == 0; spins++) {
                if (spins < SPINS_BEFORE_YIELDING) {
                    Thread.onSpinWait();
                } else {
                    Thread.yield();
                }
            }
        }
    }

    void noteVacated(int source) {
        vacated.set(source, 1);
    }

    private void assignPlaces(Forwarding forwarding, int block) {
        for (int offset = 0; offset < Forwarding.BLOCK_SPAN; offset += Forwarding.GROUP_SPAN) {
            int group = block + offset;
            if (forwarding.marks.word(group) != 0) {
                forwarding.setGroupEntry(group, ObjectLayout.reference(take(forwarding.groupEntry(group))));
            }
        }
    }

    private long take(int bytes) {
        if (top + bytes > limit) {
            top = blocks[blocksFilled++];
            limit = top + BumpSpace.BLOCK_SIZE;
        }
        liveBytes += bytes;
        top += bytes;
        return top - bytes;
    }
}
