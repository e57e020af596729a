package vm.gc.toolkit.trace;

import java.util.ArrayDeque;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** Evens out a trace: a busy tracer gives half its tasks away whenever another has none. */
final class SharedWork {
    private static final int TASKS_BETWEEN_LOOKS = 64;
    private static final int SPINS_BEFORE_NAPS = 2000;
    private static final long NAP_NANOS = 50_000;

    private final ArrayDeque<long[]> packets = new ArrayDeque<>();
    private int busy = 1;
    private volatile boolean wanted = true;
    private volatile boolean offered;
    private volatile boolean done;

    /** Works until all tracers are out of tasks. Just one of them, the leader, starts with any. */
    void join(Tracer tracer, boolean isLeader) {
        try {
            if (isLeader) {
                work(tracer);
            }
            for (long[] packet = awaitPacket(); packet != null; packet = awaitPacket()) {
                tracer.tasks.pushAll(packet);
                work(tracer);
            }
        } finally {
            done = true;
        }
    }

    private void work(Tracer tracer) {
        while (tracer.work(TASKS_BETWEEN_LOOKS)) {
            if (wanted && tracer.tasks.size() > 1) {
                offer(tracer.tasks.split());
            }
        }
        rest();
    }

    private synchronized void offer(long[] packet) {
        packets.add(packet);
        offered = true;
        wanted = false;
    }

    private synchronized void rest() {
        if (--busy == 0 && packets.isEmpty()) {
            done = true;
        }
    }

    private synchronized long @Nullable [] poll() {
        long[] packet = packets.poll();
        if (packet != null) {
            busy++;
        }
        offered = !packets.isEmpty();
        return packet;
    }

    private long @Nullable [] awaitPacket() {
        for (int looks = 0; !done; looks++) {
            long[] packet = offered ? poll() : null;
            if (packet != null) {
                return packet;
            }
            if (!wanted) {
                wanted = true;
            }
            if (looks < SPINS_BEFORE_NAPS) {
                Thread.onSpinWait();
            } else {
                LockSupport.parkNanos(NAP_NANOS);
            }
        }
        return null;
    }
}
