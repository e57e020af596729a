package vm.api.runtime;

/** Unwinds a thread of a VM that has halted. Guest handlers never see it, and only the kernel catches it. */
public final class VmHalted extends Error {
    private static final long serialVersionUID = 1;

    public VmHalted() {
        super("the VM has halted", null, false, false);
    }
}
