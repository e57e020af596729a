package vm.kernel.boot;

import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.io.PrintStream;
import java.nio.charset.Charset;
import java.util.concurrent.CompletableFuture;
import vm.api.GuestEnvironment;
import vm.api.runtime.GuestThread;
import vm.api.runtime.Lifecycle;
import vm.api.runtime.Scheduler;
import vm.api.runtime.StackCursor;
import vm.api.runtime.VmHalted;
import vm.kernel.threads.Safepoints;

/** The ways in which a VM ends. */
@Singleton
public final class KernelLifecycle implements Lifecycle {
    /** The exit status after a fault in the VM or a plugin: EX_SOFTWARE. */
    private static final int INTERNAL_ERROR = 70;

    private static final int GUEST_FRAMES_SHOWN = 30;

    private final Safepoints safepoints;
    private final GuestEnvironment environment;
    private final long startNanos;
    private final CompletableFuture<Integer> status = new CompletableFuture<>();

    @Inject
    KernelLifecycle(Safepoints safepoints, Scheduler scheduler, GuestEnvironment environment) {
        this.safepoints = safepoints;
        this.environment = environment;
        this.startNanos = scheduler.nanoTime();
    }

    @Override
    public long startNanos() {
        return startNanos;
    }

    @Override
    public VmHalted halt(int exitStatus) {
        safepoints.halt();
        status.complete(exitStatus);
        return new VmHalted();
    }

    /** Ends the VM with a message and status 1. Throw the result. */
    public VmHalted abort(String message) {
        warn(message);
        return halt(1);
    }

    public void warn(String message) {
        err().println(message);
    }

    /** Ends the VM after host code has failed. That is a fault of Tenon's or a plugin's, so both stacks are shown. */
    public void crash(GuestThread thread, Throwable fault) {
        try {
            if (!safepoints.isHalted()) {
                PrintStream err = err();
                err.println("Internal error in Tenon, on thread "
                        + thread.hostThread().getName());
                fault.printStackTrace(err);
                StackCursor frames = thread.stack();
                for (int i = 0; i < GUEST_FRAMES_SHOWN && frames.next(); i++) {
                    err.println("\tguest: " + frames.method() + " @" + frames.bci());
                }
            }
        } finally {
            var _ = halt(INTERNAL_ERROR);
        }
    }

    int awaitExit() {
        return status.join();
    }

    private PrintStream err() {
        return new PrintStream(environment.err(), true, Charset.defaultCharset());
    }
}
