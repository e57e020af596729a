package vm.bench.workloads;

/** A linear congruential generator, so that inputs do not depend on the class library. */
public final class Rng {
    private long state;

    public Rng(long seed) {
        state = seed;
    }

    /** Returns a number from 0 up to but excluding {@code bound}. */
    public int next(int bound) {
        state = state * 6364136223846793005L + 1442695040888963407L;
        return (int) (state >>> 33) % bound;
    }

    /** Like {@link #next}, but small numbers are much more likely than large ones. */
    public int skewed(int bound) {
        return next(next(next(bound) + 1) + 1);
    }

    /** Returns lower-case words of 3 to 9 letters. */
    public String[] words(int count) {
        String[] words = new String[count];
        for (int i = 0; i < count; i++) {
            char[] letters = new char[3 + next(7)];
            for (int j = 0; j < letters.length; j++) {
                letters[j] = (char) ('a' + next(26));
            }
            words[i] = new String(letters);
        }
        return words;
    }
}
