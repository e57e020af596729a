package vm.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;

/** How a process ended, and what it wrote. */
record Outcome(int status, String out, String err) {
    /** Compares stdout and exit status. Stderr, which holds addresses and the VM's name, only explains a failure. */
    void assertMatches(Outcome expected) {
        assertEquals(expected.out, out, () -> "stdout, with exit status " + status + " and stderr:\n" + err);
        assertEquals(expected.status, status, () -> "exit status, with stderr:\n" + err);
    }

    void assertPrints(String expectedOut) {
        assertMatches(new Outcome(0, expectedOut, ""));
    }
}
