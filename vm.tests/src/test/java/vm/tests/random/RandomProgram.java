package vm.tests.random;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import vm.tests.random.MethodWriter.Method;

/**
 * The source of a random program: loops, overflow, aliasing, exceptions, allocation and subclasses that are loaded late.
 * It always ends, and prints digests of all that it computed, so any two correct JVMs print the same.
 */
public final class RandomProgram {
    public static final String MAIN_CLASS = "Generated";

    private static final int METHODS = 24;

    private RandomProgram() {}

    public static String source(long seed) {
        Dice dice = new Dice(seed);
        List<Method> methods = new ArrayList<>();
        StringBuilder text = new StringBuilder("static final int METHODS = " + METHODS + ";\n\n");
        StringBuilder cases = new StringBuilder();
        String arguments = MethodWriter.forEachType(type -> type.prefix + 0, ", ");
        for (int i = 0; i < METHODS; i++) {
            Method method = new MethodWriter(dice, methods).write();
            methods.add(method);
            text.append(method.source()).append('\n');
            cases.append("case %d -> mix(%s(%s));\n".formatted(i, method.name(), arguments));
        }
        text.append("static void call(int method, %s) {\nswitch (method) {\n%s}\n}"
                .formatted(MethodWriter.parameters(), cases));
        return template().replace("// GENERATED", text);
    }

    private static String template() {
        try (InputStream in = Objects.requireNonNull(RandomProgram.class.getResourceAsStream("Generated.template"))) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
