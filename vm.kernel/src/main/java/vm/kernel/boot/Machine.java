package vm.kernel.boot;

import vm.api.Vm;

/** One VM, from its assembly to its end. */
public final class Machine implements AutoCloseable {
    private Machine() {}

    public static Machine create(Assembly assembly) {
        return new Machine();
    }

    public Vm vm() {
        throw new UnsupportedOperationException();
    }

    /** Boots the class library, runs a program to its end and returns its exit status. A machine runs one program. */
    public int run(Launch launch) {
        throw new UnsupportedOperationException();
    }

    @Override
    public void close() {}
}
