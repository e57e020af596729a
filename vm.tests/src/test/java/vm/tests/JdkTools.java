package vm.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Arrays;
import java.util.spi.ToolProvider;

/** Runs {@code javac}, {@code jar} and the like on the host, to prepare what guests run. */
final class JdkTools {
    private JdkTools() {}

    static void run(String tool, Object... arguments) {
        StringWriter messages = new StringWriter();
        PrintWriter writer = new PrintWriter(messages);
        String[] words = Arrays.stream(arguments).map(Object::toString).toArray(String[]::new);
        assertEquals(0, ToolProvider.findFirst(tool).orElseThrow().run(writer, writer, words), messages::toString);
    }
}
