package vm.natives.processor;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NativesProcessorTest {
    private static final String SOURCE = """
            package vm.natives.binding;

            @interface NativesOf { String value(); }
            @interface Native { String[] value() default {}; }
            @interface Intrinsify { String[] value() default {}; boolean declines() default false; }
            @interface Shared {}

            @NativesOf("%s")
            class Sample { %s }
            """;

    @TempDir
    Path output;

    @Test
    void countsTwoSlotsForALong() throws IOException {
        assertEquals(
                List.of(), process("jdk.internal.misc.Unsafe", "@Native long reallocateMemory0(long a, long b) {}"));
        String binding = Files.readString(output.resolve("vm/natives/binding/Sample_NativeBinding.java"));
        assertTrue(binding.contains("reallocateMemory0(Frames.get(fp, 1), Frames.get(fp, 3))"), binding);
    }

    @Test
    void rejectsAClassThatTheJdkLacks() {
        assertEquals(List.of("the JDK has no class java.lang.Nothing"), process("java.lang.Nothing", ""));
    }

    @Test
    void rejectsAMethodThatIsNotNative() {
        assertEquals(
                List.of("java.lang.Object has no native method toString"),
                process("java.lang.Object", "@Native(\"toString\") String text() {}"));
    }

    @Test
    void rejectsAWrongType() {
        assertEquals(
                List.of("this signature fits none of [wait0(J)V]"),
                process("java.lang.Object", "@Native void wait0(int millis) {}"));
    }

    @Test
    void asksWhichOverloadIsMeant() {
        String method = "int hash(int array) {}";
        List<String> errors = process("java.util.Arrays", "@Intrinsify(\"hashCode\") " + method);
        assertTrue(errors.getFirst().startsWith("this signature fits several"), errors::toString);
        assertEquals(List.of(), process("java.util.Arrays", "@Intrinsify(\"hashCode([B\") " + method));
    }

    /** Returns the processor's own errors. */
    private List<String> process(String libraryClass, String members) {
        DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
        JavaFileObject source =
                SimpleJavaFileObject.forSource(URI.create("Sample.java"), SOURCE.formatted(libraryClass, members));
        JavaCompiler.CompilationTask task = ToolProvider.getSystemJavaCompiler()
                .getTask(
                        null, null, diagnostics, List.of("-proc:only", "-s", output.toString()), null, List.of(source));
        task.setProcessors(List.of(new NativesProcessor()));
        task.call();
        return diagnostics.getDiagnostics().stream()
                .filter(found -> found.getKind() == Diagnostic.Kind.ERROR
                        && found.getCode().contains("messager"))
                .map(found -> found.getMessage(Locale.ROOT))
                .toList();
    }
}
