package vm.kernel.boot;

import java.time.Duration;
import java.util.List;
import vm.api.Vm;
import vm.api.engine.Compiler;
import vm.kernel.threads.KernelThread;

/** One VM, from its assembly to its end. */
public final class Machine implements AutoCloseable {
    private static final Duration GRACE = Duration.ofSeconds(2);

    private final Kernel kernel;

    private Machine(Kernel kernel) {
        this.kernel = kernel;
    }

    public static Machine create(Assembly assembly) {
        Kernel kernel = DaggerKernel.factory().create(assembly);
        // Made now, so that a bad option is reported to the caller.
        kernel.lifecycle();
        kernel.heap();
        kernel.classLoading();
        kernel.natives();
        kernel.engine();
        var _ = kernel.compiler();
        return new Machine(kernel);
    }

    public Vm vm() {
        return kernel;
    }

    /** Boots the class library, runs a program to its end and returns its exit status. A machine runs one program. */
    public int run(Launch launch) {
        kernel.threads().startSystem("main", false, started -> {
            KernelThread thread = (KernelThread) started;
            new LibraryBoot(kernel, thread).run();
            throw kernel.lifecycle().halt(new MainProgram(kernel, thread).run(launch));
        });
        return kernel.lifecycle().awaitExit();
    }

    /** Stops the guest's threads and frees what the VM holds. */
    @Override
    public void close() {
        var _ = kernel.lifecycle().halt(0);
        kernel.compiler().ifPresent(Compiler::close);
        List<KernelThread> threads = List.copyOf(kernel.safepoints().threads());
        for (KernelThread thread : threads) {
            thread.hostThread().interrupt();
        }
        // A thread that is safe can never run again, so only running ones must end before memory goes.
        if (kernel.safepoints().awaitAllSafe(GRACE)) {
            kernel.natives().close();
            kernel.classLoading().close();
            kernel.collector().close();
        }
    }
}
