package vm.api.runtime;

import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Starts, blocks and wakes guest threads, and keeps their {@code threadStatus} and {@code eetop} fields true. */
public interface Threads {
    /** {@code Thread.start0}. */
    void start(GuestThread thread, Handle threadObject);

    /**
     * Runs a job of the VM's own on a new daemon thread, which starts out running and must be safe whenever it blocks.
     *
     * @param visible whether it gets a {@code java.lang.Thread}, without which it must not call guest code
     */
    void startSystem(String name, boolean visible, Consumer<GuestThread> job);

    /** The live thread of a {@code java.lang.Thread}, if there is one. */
    @Nullable
    GuestThread of(Handle threadObject);

    /** The live threads that have a {@code java.lang.Thread}. */
    List<GuestThread> all();

    /** Runs an operation, which must not allocate guest objects or call the guest, while all other threads are safe. */
    void stopTheWorld(GuestThread thread, Runnable operation);

    /** {@code Thread.sleepNanos0}, with its {@code InterruptedException}. */
    void sleep(GuestThread thread, long nanos);

    /** {@code Unsafe.park}. */
    void park(GuestThread thread, boolean absolute, long time);

    /** {@code Unsafe.unpark}. Any thread may call. */
    void unpark(GuestThread target);

    /** Wakes a thread whose {@code interrupted} field the library has set. Any thread may call. */
    void interrupt(GuestThread target);

    Statistics statistics();

    /** Restarts {@link Statistics#peak} from the number of threads alive now. */
    void resetPeak();

    /** Counts of threads that have a {@code java.lang.Thread}. */
    record Statistics(long started, int peak) {}
}
