package vm.testkit.collectors;

import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import vm.api.gc.CollectorProvider;
import vm.testkit.gc.CollectorContract;

class BrokenCollectorsTest {
    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            STALE_ROOTS     ; after pause 1 .* a root should refer to .* freed memory
            STALE_FIELDS    ; after pause 1 .* the slot at offset \\d+ of \\w+#\\d+ should refer to .* freed memory
            SKIPPED_ARRAYS  ; after pause 1 .* of OBJECTS#\\d+ should refer to .* freed memory
            STALE_REFERENTS ; after pause .* offset 8 of (SOFT|WEAK|FINAL|PHANTOM).* freed memory
            LOST_HASHES     ; after pause 1 .*(another identity hash|no active Reference.*)
            DIRTY_MEMORY    ; the memory allocated for .* is not zeroed.*
            NO_BARRIER      ; after pause .*Remark.*
            """)
    void theContractNamesTheMistake(Mistake mistake, String expected) {
        CollectorContract contract = new CollectorContract() {
            @Override
            protected CollectorProvider provider() {
                return new BrokenProvider();
            }

            @Override
            protected Map<String, String> options() {
                return Map.of("gc.mistake", mistake.name());
            }
        };
        try {
            String message = String.valueOf(assertThrows(AssertionError.class, contract::randomGraphsMatchTheModel)
                    .getMessage());
            assertTrue(message.matches(expected), message);
        } finally {
            contract.closeHeaps();
        }
    }
}
