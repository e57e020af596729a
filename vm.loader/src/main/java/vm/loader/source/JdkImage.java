package vm.loader.source;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import jdk.internal.jimage.BasicImageReader;
import jdk.internal.jimage.ImageLocation;
import org.jspecify.annotations.Nullable;
import vm.api.plugin.ConfigurationException;

/** The class files of a JDK. The host's image reader shares the host's own mapping, and so starts at once. */
public final class JdkImage implements AutoCloseable {
    private final BasicImageReader reader;

    public JdkImage(Path javaHome) {
        Path file = javaHome.resolve("lib").resolve("modules");
        try {
            reader = BasicImageReader.open(file);
        } catch (IOException e) {
            throw new ConfigurationException("Cannot read the JDK's classes from " + file + ": " + e);
        }
    }

    public static String locationOf(String module) {
        return "jrt:/".concat(module);
    }

    public @Nullable FoundClass find(String module, String className) {
        ImageLocation location = reader.findLocation(module, className.concat(".class"));
        return location == null ? null : new FoundClass(reader.getResource(location), locationOf(module), true);
    }

    @Override
    public void close() {
        try {
            reader.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
