package vm.natives.stack;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import vm.api.runtime.GuestThread;
import vm.api.runtime.Handle;
import vm.api.runtime.Threads;
import vm.natives.binding.GuestArrays;
import vm.natives.binding.Native;
import vm.natives.binding.NativesOf;

/** The natives of {@code Thread} that look at other threads' stacks. */
@NativesOf("java.lang.Thread")
final class ThreadStackNatives {
    @Native
    @Nullable
    Handle getStackTrace0(GuestThread thread, Handle self) {
        Backtrace backtrace = capture(thread, List.of(self)).getFirst();
        return backtrace == null ? null : new StackTraceElements(thread).of(backtrace);
    }

    @Native
    Handle dumpThreads(GuestThread thread, Handle threads) {
        List<Handle> targets = new ArrayList<>();
        for (int i = 0; i < threads.length(); i++) {
            targets.add(threads.element(i));
        }
        StackTraceElements elements = new StackTraceElements(thread);
        List<Handle> traces = new ArrayList<>();
        for (Backtrace backtrace : capture(thread, targets)) {
            traces.add(backtrace == null ? thread.nullHandle() : elements.of(backtrace));
        }
        return GuestArrays.of(thread, "[L" + StackTraceElements.CLASS_NAME + ";", traces);
    }

    /** The stacks of some {@code Thread} objects at one instant, with null for each that is not alive. */
    private static List<@Nullable Backtrace> capture(GuestThread thread, List<Handle> targets) {
        Threads threads = thread.vm().threads();
        List<@Nullable Backtrace> backtraces = new ArrayList<>();
        threads.stopTheWorld(thread, () -> {
            for (Handle target : targets) {
                GuestThread live = threads.of(target);
                backtraces.add(live == null ? null : new Backtrace(thread, live.stack(), null));
            }
        });
        return backtraces;
    }
}
