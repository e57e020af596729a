package vm.bench.workloads.apps;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;
import vm.bench.workloads.Checksum;
import vm.bench.workloads.Workload;

/**
 * The JDK's own compiler, compiling generated sources in memory. The checksum covers the names of
 * the classes and not their bytes, which differ from one JDK version to the next.
 */
public final class Javac implements Workload {
    private static final int SOURCES = 8;
    private static final List<String> OPTIONS = List.of("-proc:none", "-g");
    private static final String TEMPLATE = """
            package generated;

            import java.util.*;
            import java.util.function.*;

            public class SELF<T extends Comparable<T>> implements Iterable<T> {
                public enum State { NEW, OPEN, CLOSED }

                public record Pair<A, B>(A first, B second) {}

                private final List<T> items = new ArrayList<>();
                private final Map<String, List<Integer>> index = new HashMap<>();
                private State state = State.NEW;
                private NEXT<String> next;

                public void add(T item) {
                    index.computeIfAbsent(item.toString(), key -> new ArrayList<>()).add(items.size());
                    items.add(item);
                    state = State.OPEN;
                }

                public <R> List<Pair<T, R>> map(Function<? super T, ? extends R> function) {
                    List<Pair<T, R>> pairs = new ArrayList<>();
                    for (T item : this) {
                        pairs.add(new Pair<>(item, function.apply(item)));
                    }
                    return pairs;
                }

                public int weight(int[] values) {
                    int sum = next == null ? 0 : next.map(String::length).size();
                    for (int i = 0; i < values.length; i++) {
                        try {
                            sum += values[i] % 3 == 0 ? values[i] << 2 : sum / values[i];
                        } catch (ArithmeticException e) {
                            throw new IllegalStateException("bad value at " + i, e);
                        } finally {
                            state = State.CLOSED;
                        }
                    }
                    return sum;
                }

                @Override
                public Iterator<T> iterator() {
                    return new Iterator<T>() {
                        private int position;
                        @Override public boolean hasNext() { return position < items.size(); }
                        @Override public T next() { return items.get(position++); }
                    };
                }
            }
            """;

    private static final class Source extends SimpleJavaFileObject {
        private final String text;

        Source(String name, String text) {
            super(URI.create("memory:///generated/" + name + ".java"), Kind.SOURCE);
            this.text = text;
        }

        @Override
        public CharSequence getCharContent(boolean ignoreEncodingErrors) {
            return text;
        }
    }

    private static final class Outputs extends ForwardingJavaFileManager<JavaFileManager> {
        final Map<String, ByteArrayOutputStream> classes = new TreeMap<>();

        Outputs(JavaFileManager inputs) {
            super(inputs);
        }

        @Override
        public JavaFileObject getJavaFileForOutput(
                Location location, String name, JavaFileObject.Kind kind, FileObject sibling) {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            classes.put(name, bytes);
            return new SimpleJavaFileObject(URI.create("memory:///" + name + kind.extension), kind) {
                @Override
                public OutputStream openOutputStream() {
                    return bytes;
                }
            };
        }
    }

    private final List<Source> sources = new ArrayList<>();

    @Override
    public void setUp() {
        for (int i = 0; i < SOURCES; i++) {
            String name = "Unit" + i;
            String next = "Unit" + (i + 1) % SOURCES;
            sources.add(new Source(name, TEMPLATE.replace("SELF", name).replace("NEXT", next)));
        }
    }

    @Override
    public long run() throws IOException {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        try (StandardJavaFileManager inputs = compiler.getStandardFileManager(null, null, StandardCharsets.UTF_8)) {
            inputs.setLocation(StandardLocation.CLASS_PATH, List.of());
            Outputs outputs = new Outputs(inputs);
            if (!compiler.getTask(null, outputs, null, OPTIONS, null, sources).call()) {
                throw new IllegalStateException("compilation failed");
            }
            long sum = 0;
            for (Map.Entry<String, ByteArrayOutputStream> output : outputs.classes.entrySet()) {
                sum = Checksum.mix(
                        sum,
                        output.getKey().hashCode()
                                + Integer.signum(output.getValue().size()));
            }
            return sum;
        }
    }
}
