package vm.gc.generational;

/**
 * Judges whether young collections pay. If most objects outlive eden and die old, copying them is wasted work, and it is
 * cheaper to fill the whole heap and collect that. The judgment lasts for a few cycles, more each time that it is
 * confirmed. A cycle runs from one full collection to the next.
 */
final class Payoff {
    private static final int MOST_CYCLES_WITHOUT_YOUNG = 16;

    private long allocated;
    private long copied;
    private int cyclesWithoutYoung;
    private int nextSpell = 1;

    boolean skipsYoung() {
        return cyclesWithoutYoung > 0;
    }

    void note(long bytesAllocated, long bytesCopied) {
        allocated += bytesAllocated;
        copied += bytesCopied;
    }

    /** Ends a cycle whose full collection was forced by a heap that cannot grow. */
    void judge(long live, long free) {
        if (cyclesWithoutYoung > 0) {
            cyclesWithoutYoung--;
        } else if ((double) (copied + live) * free > 1.25 * live * allocated) {
            // The work for each byte allocated was well above what full collections alone would have done.
            cyclesWithoutYoung = nextSpell;
            nextSpell = Math.min(2 * nextSpell, MOST_CYCLES_WITHOUT_YOUNG);
        } else {
            nextSpell = 1;
        }
        allocated = 0;
        copied = 0;
    }

    /** Ends a cycle that says nothing about the payoff. */
    void forget() {
        allocated = 0;
        copied = 0;
        cyclesWithoutYoung = 0;
    }
}
