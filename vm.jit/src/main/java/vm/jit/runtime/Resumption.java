package vm.jit.runtime;

import java.util.Arrays;
import vm.api.engine.Engine;
import vm.api.engine.Frames;
import vm.api.model.GuestMethod;
import vm.api.runtime.GuestThread;

/**
 * Hands neutral frames to the interpreter. A loop may pass between interpreter and compiled code any number of times,
 * and each passage is a host call. So that the host's stack stays bounded, an exit from a frame that an earlier exit is
 * still running returns to that one, which resumes the frame in its place.
 */
public final class Resumption {
    private static final int FINISHED = -1;

    /** The innermost frame of one thread that an exit is running, and where to resume it next. */
    private static final class Running {
        long fp;
        int nextBci = FINISHED;

        /** The frame meanwhile, since the interpreter may overwrite it on its way out. That reaches no safepoint. */
        long[] slots = {};
    }

    @SuppressWarnings("ThreadLocalUsage") // One for each VM.
    private final ThreadLocal<Running> running = ThreadLocal.withInitial(Running::new);

    private final Engine engine;

    public Resumption(Engine engine) {
        this.engine = engine;
    }

    long run(GuestThread thread, long fp, GuestMethod method, int bci) {
        Running current = running.get();
        current.nextBci = bci;
        if (current.fp == fp) {
            current.slots = new long[method.body().maxLocals() + method.body().maxStack()];
            Arrays.setAll(current.slots, slot -> Frames.get(fp, slot));
            return 0;
        }
        long outerFp = current.fp;
        current.fp = fp;
        try {
            while (true) {
                int at = current.nextBci;
                current.nextBci = FINISHED;
                long result = engine.resume(thread, fp, method, at);
                if (current.nextBci == FINISHED) {
                    return result;
                }
                for (int slot = 0; slot < current.slots.length; slot++) {
                    Frames.set(fp, slot, current.slots[slot]);
                }
            }
        } finally {
            current.fp = outerFp;
        }
    }
}
