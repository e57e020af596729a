package vm.bench.micro;

import java.io.IOException;
import java.io.InputStream;
import java.util.Objects;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import vm.bench.workloads.Rng;

/** The whole life of a small class, each time in a loader of its own; and finding one that is loaded. */
@State(Scope.Thread)
public class ClassLoading {
    final String name = Rng.class.getName();
    byte[] classFile = {};

    @Setup
    public void readClassFile() throws IOException {
        try (InputStream in = Objects.requireNonNull(Rng.class.getResourceAsStream("Rng.class"))) {
            classFile = in.readAllBytes();
        }
    }

    @Benchmark
    public Class<?> defineVerifyAndInitialize() throws ClassNotFoundException {
        return Class.forName(name, true, new OneClassLoader(classFile));
    }

    @Benchmark
    public Class<?> findLoaded() throws ClassNotFoundException {
        return Class.forName(name);
    }

    private static final class OneClassLoader extends ClassLoader {
        OneClassLoader(byte[] classFile) {
            super(null);
            defineClass(null, classFile, 0, classFile.length);
        }
    }
}
