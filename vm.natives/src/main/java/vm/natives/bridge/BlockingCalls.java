package vm.natives.bridge;

import java.lang.reflect.InvocationTargetException;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The threads that are in a call of the operating system, so that closing a VM can end those calls. */
final class BlockingCalls {
    private static final HostMethod CURRENT = new HostMethod("sun/nio/ch/NativeThread", "current0");
    private static final HostMethod SIGNAL = new HostMethod("sun/nio/ch/NativeThread", "signal0");
    private static final int ATTEMPTS = 40;
    private static final Duration PAUSE = Duration.ofMillis(5);

    private final Map<Thread, Long> callers = new ConcurrentHashMap<>();

    void enter() {
        try {
            callers.put(Thread.currentThread(), CURRENT.callLong(null));
        } catch (InvocationTargetException e) {
            throw new IllegalStateException("cannot identify the current thread", e);
        }
    }

    void exit() {
        callers.remove(Thread.currentThread());
    }

    boolean isEmpty() {
        return callers.isEmpty();
    }

    /** Signals the callers until they have left. Gives up on calls that restart themselves, like a wait for a child. */
    void cancel() throws InterruptedException {
        for (int attempt = 0; attempt < ATTEMPTS && !isEmpty(); attempt++) {
            for (Thread caller : callers.keySet()) {
                // The map's lock keeps the thread in its call, and so alive, while it is signalled.
                callers.computeIfPresent(caller, (_, id) -> signal(id));
            }
            Thread.sleep(PAUSE);
        }
    }

    private static Long signal(Long id) {
        try {
            SIGNAL.call(null, id);
        } catch (InvocationTargetException _) {
            // The next attempt signals it again.
        }
        return id;
    }
}
