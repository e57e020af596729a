/** Endless recursion through the smallest frames, where a VM's own stack is likeliest to run out before the guest's. */
public class SmallFrames {
    final SmallFrames self = this;

    static void bare() {
        bare();
    }

    static void twice() {
        twice();
        twice();
    }

    static synchronized void locked() {
        locked();
    }

    void virtual() {
        self.virtual();
    }

    boolean tested() {
        return self.tested() && self.tested();
    }

    void withArguments(int a, int b) {
        self.withArguments(a, b);
        self.withArguments(b, a);
    }

    static void overflow(String name, Runnable recursion) {
        int caught = 0;
        for (int round = 0; round < 5; round++) {
            try {
                recursion.run();
            } catch (StackOverflowError _) {
                caught++;
            }
        }
        System.out.println(name + " " + caught);
    }

    public static void main(String[] args) {
        SmallFrames frames = new SmallFrames();
        overflow("bare", SmallFrames::bare);
        overflow("twice", SmallFrames::twice);
        overflow("locked", SmallFrames::locked);
        overflow("virtual", frames::virtual);
        overflow("tested", frames::tested);
        overflow("with arguments", () -> frames.withArguments(1, 2));
        System.out.println(Thread.holdsLock(SmallFrames.class));
    }
}
