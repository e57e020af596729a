package vm.interp.threaded;

import vm.api.runtime.Root;
import vm.bytecode.Operations;

/** Handlers that pass a value on unchanged, and the fences of volatile accesses. */
final class Moves {
    private Moves() {}

    @Handler
    static long copy(@In("S") long value) {
        return value;
    }

    @Handler
    static long constant(long bits) {
        return bits;
    }

    @Handler
    static int root(Root root) {
        return root.ref;
    }

    @Handler
    static long acquire(@In("T") long value) {
        Operations.afterVolatileLoad();
        return value;
    }

    @Handler
    static void beforeVolatileStore() {
        Operations.beforeVolatileStore();
    }

    @Handler
    static void afterVolatileStore() {
        Operations.afterVolatileStore();
    }
}
