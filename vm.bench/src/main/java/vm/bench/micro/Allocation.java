package vm.bench.micro;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** Making objects that die young. */
@State(Scope.Thread)
public class Allocation {
    /** Two words of payload. */
    public record Point(long x, long y) {}

    long next;

    @Benchmark
    public Point smallObject() {
        return new Point(next++, next);
    }

    @Benchmark
    public int[] smallArray() {
        return new int[16];
    }

    @Benchmark
    public byte[] largeArray() {
        return new byte[256 << 10];
    }

    @Benchmark
    public long objectThatDoesNotEscape() {
        Point point = new Point(next++, next);
        return point.x() * point.y();
    }
}
