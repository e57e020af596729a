package vm.natives.management;

import java.util.List;
import org.jspecify.annotations.Nullable;
import vm.api.model.GuestMethod;
import vm.api.runtime.GuestThread;
import vm.api.runtime.Handle;
import vm.api.runtime.StackCursor;
import vm.natives.binding.GuestArrays;
import vm.natives.stack.Backtrace;
import vm.natives.stack.StackTraceElements;

/** Turns samples into the guest's {@code ThreadInfo} objects, with a chosen amount of detail. */
record ThreadInfos(int maxDepth, boolean withMonitors, boolean withSynchronizers) {
    static final String CLASS = "java/lang/management/ThreadInfo";

    private static final long NOT_TIMED = -1;

    Handle of(GuestThread thread, @Nullable ThreadSample sample) {
        if (sample == null) {
            return thread.nullHandle();
        }
        int depth = Math.min(Math.min(maxDepth, Backtrace.MAX_DEPTH), sample.frames.size());
        List<ThreadSample.HeldMonitor> monitors = sample.monitors.stream()
                .filter(held -> withMonitors && held.depth() < depth && sample.owns(held.object()))
                .toList();
        List<Handle> locked =
                monitors.stream().map(ThreadSample.HeldMonitor::object).toList();
        int[] depths =
                monitors.stream().mapToInt(ThreadSample.HeldMonitor::depth).toArray();
        GuestMethod constructor = thread.vm()
                .classes()
                .boot(thread, CLASS)
                .method(
                        "<init>",
                        "(Ljava/lang/Thread;ILjava/lang/Object;Ljava/lang/Thread;JJJJ[Ljava/lang/StackTraceElement;"
                                + "[Ljava/lang/Object;[I[Ljava/lang/Object;)V");
        ThreadSample owner = sample.blockerOwner;
        return thread.construct(
                constructor,
                sample.object,
                sample.status,
                sample.blocker,
                owner == null ? null : owner.object,
                sample.blockedCount,
                NOT_TIMED,
                sample.waitedCount,
                NOT_TIMED,
                stackTrace(thread, sample.frames.subList(0, depth)),
                GuestArrays.of(thread, "java/lang/Object", locked),
                thread.vm().heap().newArrayOf(thread, depths),
                GuestArrays.of(thread, "java/lang/Object", withSynchronizers ? sample.synchronizers : List.of()));
    }

    static Handle stackTrace(GuestThread thread, List<ThreadSample.Frame> frames) {
        Handle elements = new StackTraceElements(thread).of(new Backtrace(thread, new Replay(frames), null));
        GuestMethod format = thread.vm()
                .classes()
                .boot(thread, "java/lang/StackTraceElement")
                .method("of", "([Ljava/lang/StackTraceElement;)[Ljava/lang/StackTraceElement;");
        return thread.callObject(format, elements);
    }

    private static final class Replay implements StackCursor {
        private final List<ThreadSample.Frame> frames;
        private int index = -1;

        Replay(List<ThreadSample.Frame> frames) {
            this.frames = frames;
        }

        @Override
        public boolean next() {
            return ++index < frames.size();
        }

        @Override
        public GuestMethod method() {
            return frames.get(index).method();
        }

        @Override
        public int bci() {
            return frames.get(index).bci();
        }
    }
}
