package vm.natives.management;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import vm.api.model.GuestMethod;
import vm.api.runtime.GuestThread;
import vm.api.runtime.Handle;
import vm.api.runtime.Monitors;
import vm.api.runtime.StackCursor;
import vm.natives.stack.Backtrace;

/** What one thread was doing while the world was stopped. Its handles belong to the thread that took the sample. */
final class ThreadSample {
    /** Why a thread waits for its {@link #blocker}. */
    enum Wait {
        PARKED(0),
        ENTERING(1),
        AWAITING(2);

        /** Its place in {@code ThreadSnapshot.BlockerLockType}. */
        final int libraryOrdinal;

        Wait(int libraryOrdinal) {
            this.libraryOrdinal = libraryOrdinal;
        }
    }

    /** @param mirror keeps the method's class loaded */
    record Frame(GuestMethod method, int bci, Handle mirror) {}

    /** @param depth the index of the frame that locked it, or -1 if that is not known */
    record HeldMonitor(Handle object, int depth) {}

    final GuestThread subject;
    final Handle object;
    final long id;
    final int status;
    final List<Frame> frames = new ArrayList<>();
    /** Innermost first. */
    final List<HeldMonitor> monitors = new ArrayList<>();
    /** The locks of {@code java.util.concurrent} that it owns and that other threads wait for. */
    final List<Handle> synchronizers = new ArrayList<>();

    final long blockedCount;
    final long waitedCount;
    final Handle blocker;
    final Wait wait;

    @Nullable
    ThreadSample blockerOwner;

    ThreadSample(GuestThread sampler, GuestThread subject, ThreadFields fields) {
        this.subject = subject;
        object = sampler.handle(subject.threadObject());
        id = fields.id(object);
        status = fields.status(object);
        Monitors.Usage usage = sampler.vm().monitors().usage(subject);
        blockedCount = usage.blockedCount();
        waitedCount = usage.waitedCount();
        if (usage.entering() != 0) {
            wait = Wait.ENTERING;
            blocker = sampler.handle(usage.entering());
        } else if (usage.awaiting() != 0) {
            wait = Wait.AWAITING;
            blocker = sampler.handle(usage.awaiting());
        } else {
            wait = Wait.PARKED;
            blocker = (status & ThreadFields.PARKED) != 0 ? fields.parkBlocker(object) : sampler.nullHandle();
        }
        readStack(sampler, usage.held());
    }

    /** A thread gives up the monitor in which it waits, though that stays on its lock stack. */
    boolean owns(Handle monitor) {
        return !(wait != Wait.PARKED && blocker.isSame(monitor))
                && monitors.stream().anyMatch(held -> held.object.isSame(monitor));
    }

    /** Pairs the lock stack with the frames, both from the outside in. */
    private void readStack(GuestThread sampler, List<Integer> held) {
        List<Integer> lockDepths = new ArrayList<>();
        for (StackCursor cursor = subject.stack(); cursor.next(); ) {
            GuestMethod method = cursor.method();
            boolean isShown = !Backtrace.isHidden(method);
            for (int i = LockNesting.at(method, cursor.bci()); i > 0; i--) {
                lockDepths.add(isShown ? frames.size() : -1);
            }
            if (isShown) {
                frames.add(new Frame(
                        method, cursor.bci(), sampler.handle(method.owner().mirror())));
            }
        }
        for (int ref : held) {
            monitors.addFirst(
                    new HeldMonitor(sampler.handle(ref), lockDepths.isEmpty() ? -1 : lockDepths.removeLast()));
        }
    }
}
