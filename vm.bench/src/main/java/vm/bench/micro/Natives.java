package vm.bench.micro;

import java.io.File;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** Native methods, from those that an engine may inline to one that ends in a system call. */
@State(Scope.Thread)
public class Natives {
    final byte[] source = new byte[64];
    final byte[] target = new byte[64];
    final File folder = new File(".");

    @Benchmark
    public int identityHash() {
        return System.identityHashCode(this);
    }

    @Benchmark
    public void arrayCopy() {
        System.arraycopy(source, 0, target, 0, source.length);
    }

    @Benchmark
    public long nanoTime() {
        return System.nanoTime();
    }

    @Benchmark
    public boolean fileExists() {
        return folder.exists();
    }
}
