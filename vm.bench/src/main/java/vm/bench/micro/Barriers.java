package vm.bench.micro;

import java.util.concurrent.atomic.AtomicReference;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Reference stores into old objects, beside a primitive store that needs no barrier. */
@State(Scope.Thread)
public class Barriers {
    private static final int LENGTH = 1024;

    final Object[] source = new Object[LENGTH];
    final Object[] references = new Object[LENGTH];
    final int[] numbers = new int[LENGTH];
    final Object old = new Object();
    final AtomicReference<Object> cell = new AtomicReference<>(old);
    int next;

    @Setup
    public void promote() {
        System.gc();
    }

    @Benchmark
    public void storePrimitive() {
        numbers[next++ & (LENGTH - 1)] = next;
    }

    @Benchmark
    public void storeOld() {
        references[next++ & (LENGTH - 1)] = old;
    }

    @Benchmark
    public void storeYoung() {
        references[next++ & (LENGTH - 1)] = new Object();
    }

    @Benchmark
    public boolean compareAndSet() {
        return cell.compareAndSet(old, old);
    }

    @Benchmark
    public void copyThousand() {
        System.arraycopy(source, 0, references, 0, LENGTH);
    }
}
