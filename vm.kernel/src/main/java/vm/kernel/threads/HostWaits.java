package vm.kernel.threads;

import vm.api.runtime.VmHalted;

/** Waits on host monitors. Only closing a VM interrupts its host threads. */
public final class HostWaits {
    private HostWaits() {}

    /** The caller holds the monitor, is safe, and tests its condition in a loop. */
    @SuppressWarnings("WaitNotInLoop")
    public static void await(Object monitor) {
        try {
            monitor.wait();
        } catch (InterruptedException e) {
            throw new VmHalted();
        }
    }
}
