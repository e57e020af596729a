package vm.loader;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Damaged class files are accepted or rejected just as the host does. */
final class MutationTest {
    @Test
    void agreesWithTheHost() {
        compare(1, 12_000);
    }

    @Test
    @Tag("long")
    void agreesWithTheHostAtLength() {
        compare(Long.getLong("mutation.seed", 2), Integer.getInteger("mutation.count", 1_000_000));
    }

    /** A malformed table is fatal in version 50, even just after a fault that inference could have got round. */
    @Test
    void readsAWholeStackMapFrameBeforeFailingOver() {
        byte[] fullFrame = Probe.code(0, 1, 255, 0, 0, 0, 2, 8, 0, 99, 14, 0, 0);
        assertTrue(Trial.of(Probe.withStackMaps(fullFrame)).orElseThrow().agreesOnErrorClass());
        byte[] chopsTooMany = Probe.code(0, 1, 248, 0, 0);
        assertEquals(Optional.of(new Trial(null, null)), Trial.of(Probe.withStackMaps(chopsTooMany)));
    }

    private static void compare(long seed, int count) {
        Mutations mutations = new Mutations(seed);
        List<String> disagreements = new ArrayList<>();
        int rejected = 0;
        int accepted = 0;
        int otherError = 0;
        for (int i = 0; i < count && disagreements.size() < 40; i++) {
            byte[] mutant = mutations.next();
            Trial trial = Trial.of(mutant).orElse(null);
            if (trial == null) {
                continue;
            }
            if (!trial.agrees()) {
                disagreements.add("seed " + seed + ", mutant " + i + ": " + trial);
            } else if (trial.host() == null) {
                accepted++;
            } else {
                rejected++;
                otherError += trial.agreesOnErrorClass() ? 0 : 1;
            }
        }
        assertEquals("", String.join("\n", disagreements));
        assertTrue(accepted > count / 10 && rejected > count / 10, accepted + " accepted, " + rejected + " rejected");
        // A class with two faults may be rejected for either.
        assertTrue(otherError < rejected / 50, otherError + " of " + rejected + " got another error class");
    }
}
