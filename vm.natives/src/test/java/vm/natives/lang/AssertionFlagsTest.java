package vm.natives.lang;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AssertionFlagsTest {
    @ParameterizedTest
    @CsvSource({
        "-ea, a.B, false, true",
        "-ea, a.B, true, false",
        "-esa, a.B, true, true",
        "-ea -da, a.B, false, false",
        "-ea:a..., a.b.C, true, true",
        "-ea:a..., ab.C, false, false",
        "-da:a.b... -ea:a..., a.b.C, false, false",
        "-ea:a.B -da:a..., a.B, false, true",
        "-ea:..., B, false, true",
        "-ea:..., a.B, false, false"
    })
    void theMostSpecificFlagWins(String flags, String className, boolean isSystemClass, boolean expected) {
        assertEquals(expected, new AssertionFlags(List.of(flags.split(" "))).areEnabledIn(className, isSystemClass));
    }
}
