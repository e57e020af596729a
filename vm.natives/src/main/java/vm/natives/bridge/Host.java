package vm.natives.bridge;

import java.lang.reflect.InvocationTargetException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import vm.api.Vm;
import vm.api.runtime.GuestException;
import vm.api.runtime.GuestThread;
import vm.natives.binding.NativeContext;
import vm.natives.binding.Shared;
import vm.natives.unsafe.NativeMemory;

/** One VM's door to the operating system. It knows all that the guest holds there, and frees that when it is closed. */
@Shared
public final class Host implements AutoCloseable {
    private final boolean ownsProcess;
    private final DescriptorTable descriptors;
    private final ValueCopier values;
    private final NativeResources resources = new NativeResources();
    private final BlockingCalls calls = new BlockingCalls();
    private volatile boolean isClosed;

    public Host(NativeContext context) {
        // Made first, so that it is closed last: a blocked call may still write to the guest's native memory.
        context.service(NativeMemory.class);
        Vm vm = context.vm();
        ownsProcess = vm.environment().ownsProcess();
        descriptors = new DescriptorTable(vm.environment());
        values = new ValueCopier(vm, descriptors);
    }

    public DescriptorTable descriptors() {
        return descriptors;
    }

    public ValueCopier values() {
        return values;
    }

    public NativeResources resources() {
        return resources;
    }

    /** Once it is, a call that a signal has ended must not be restarted. */
    public boolean isClosed() {
        return isClosed;
    }

    /** Makes the thread safe until the result is closed. Record what a call opens before then: the VM may have halted. */
    public Call enter(GuestThread thread) {
        if (!ownsProcess) {
            calls.enter();
        }
        thread.enterSafe();
        return new Call(thread);
    }

    /** Calls a host native that opens nothing, with the thread safe, and throws what it throws as the guest's own. */
    public @Nullable Object call(
            GuestThread thread, HostMethod method, @Nullable Object receiver, @Nullable Object... arguments) {
        try (Call _ = enter(thread)) {
            return method.call(receiver, arguments);
        } catch (InvocationTargetException e) {
            throw raise(thread, e);
        }
    }

    /** Makes pending the guest's counterpart of what a host native threw. Throw the result. */
    public GuestException raise(GuestThread thread, InvocationTargetException failure) {
        Throwable thrown = Objects.requireNonNull(failure.getCause());
        return values.isCopied(thrown.getClass())
                ? thread.raise(values.toGuest(thread, thrown))
                : thread.raise(thrown.getClass(), thrown.getMessage());
    }

    /** A VM that owns its process leaves all this to the process's end. */
    @Override
    public void close() {
        isClosed = true;
        if (ownsProcess) {
            return;
        }
        try {
            if (!calls.isEmpty()) {
                descriptors.deadenAll();
                calls.cancel();
            }
            resources.releaseAll();
            descriptors.closeAll();
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        }
    }

    /** A thread's stay outside the VM. */
    public final class Call implements AutoCloseable {
        private final GuestThread thread;

        private Call(GuestThread thread) {
            this.thread = thread;
        }

        @Override
        public void close() {
            if (!ownsProcess) {
                calls.exit();
            }
            thread.leaveSafe();
        }
    }
}
