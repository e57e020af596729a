package vm.bench.micro;

import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** Interface calls, by the number of receiver classes that one call site meets. */
@State(Scope.Thread)
@OperationsPerInvocation(Dispatch.CALLS)
public class Dispatch {
    static final int CALLS = 256;
    private static final IntUnaryOperator[] KINDS = {x -> x + 1, x -> x * 3, x -> x ^ 5, x -> x >> 1};

    final IntUnaryOperator[] oneKind = receivers(1);
    final IntUnaryOperator[] twoKinds = receivers(2);
    final IntUnaryOperator[] fourKinds = receivers(4);
    int seed = 1;

    @Benchmark
    public int monomorphic() {
        return callAll(oneKind);
    }

    @Benchmark
    public int bimorphic() {
        return callAll(twoKinds);
    }

    @Benchmark
    public int megamorphic() {
        return callAll(fourKinds);
    }

    private int callAll(IntUnaryOperator[] receivers) {
        int value = seed;
        for (IntUnaryOperator receiver : receivers) {
            value = receiver.applyAsInt(value);
        }
        return value;
    }

    private static IntUnaryOperator[] receivers(int kinds) {
        return IntStream.range(0, CALLS).mapToObj(i -> KINDS[i % kinds]).toArray(IntUnaryOperator[]::new);
    }
}
