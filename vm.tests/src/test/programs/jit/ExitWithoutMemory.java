// Flags: -Xbatch -Xmx16m
/** A lock is released by its handler when a bet is lost in a full heap, with an object still to be made. */
public class ExitWithoutMemory {
    static final Object LOCK = new Object();
    static Link ballast;

    record Link(Link next) {}

    record Pair(int left, int right) {}

    static int work(int value, boolean isRare) {
        synchronized (LOCK) {
            Pair pair = new Pair(value, 3);
            if (isRare) {
                ballast = new Link(ballast);
            }
            return pair.left + pair.right;
        }
    }

    public static void main(String[] args) {
        for (int i = 0; i < 20_000; i++) {
            work(i, false);
        }
        try {
            while (true) {
                ballast = new Link(ballast);
            }
        } catch (OutOfMemoryError _) {
            // The heap is full now.
        }
        try {
            work(1, true);
        } catch (OutOfMemoryError _) {
            // Whether there was room for one more is the collector's business.
        }
        ballast = null;
        System.out.println(Thread.holdsLock(LOCK));
    }
}
