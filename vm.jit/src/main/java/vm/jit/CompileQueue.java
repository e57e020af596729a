package vm.jit;

import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;
import vm.api.Vm;
import vm.api.runtime.GuestThread;
import vm.jit.options.JitOptions;
import vm.jit.runtime.Linkage;

/** The entry points that wait to be compiled, and the thread that works through them. */
final class CompileQueue {
    private final Deque<EntryPoint> waiting = new ArrayDeque<>();
    private final Vm vm;
    private final JitOptions options;
    private boolean isStarted;
    private boolean isClosed;

    CompileQueue(Vm vm, JitOptions options) {
        this.vm = vm;
        this.options = options;
    }

    /** Under {@code -Xbatch} this waits for the result, which makes it a safepoint. */
    void submit(GuestThread thread, EntryPoint entry) {
        add(entry);
        if (options.isBatch) {
            thread.enterSafe();
            try {
                awaitCompiled(entry);
            } finally {
                thread.leaveSafe();
            }
        }
    }

    /** Reaches no safepoint. */
    void add(EntryPoint entry) {
        boolean isFirst;
        synchronized (this) {
            isFirst = !isStarted;
            isStarted = true;
            waiting.add(entry);
            notifyAll();
        }
        if (isFirst) {
            vm.threads().startSystem("Compiler", false, this::work);
        }
    }

    synchronized void close() {
        isClosed = true;
        notifyAll();
    }

    private void work(GuestThread thread) {
        try {
            CompileDriver driver = new CompileDriver(new Linkage(vm, options), this);
            for (EntryPoint entry; (entry = next(thread)) != null; ) {
                driver.compile(thread, entry);
                synchronized (this) {
                    notifyAll();
                }
            }
        } finally {
            close();
        }
    }

    private @Nullable EntryPoint next(GuestThread thread) {
        thread.enterSafe();
        try {
            return take();
        } finally {
            thread.leaveSafe();
        }
    }

    private synchronized @Nullable EntryPoint take() {
        while (waiting.isEmpty() && !isClosed) {
            pause();
        }
        return isClosed ? null : waiting.poll();
    }

    private synchronized void awaitCompiled(EntryPoint entry) {
        while (entry.isQueued() && !isClosed) {
            pause();
        }
    }

    @SuppressWarnings("WaitNotInLoop") // Both callers loop.
    private synchronized void pause() {
        try {
            wait();
        } catch (InterruptedException e) {
            // Only the end of the VM interrupts its host threads.
            close();
        }
    }
}
