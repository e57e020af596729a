package vm.natives.stack;

import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import vm.api.model.GuestClass;
import vm.api.model.GuestMethod;
import vm.api.runtime.GuestThread;
import vm.api.runtime.Handle;
import vm.natives.binding.Native;
import vm.natives.binding.NativesOf;

@NativesOf("java.lang.StackStreamFactory$AbstractStackWalker")
final class StackWalkerNatives {
    private final GuestClass walkerClass;
    private final GuestMethod doStackWalk;
    private final Map<Long, StackWalk> walksByAnchor = new ConcurrentHashMap<>();
    private final AtomicLong lastAnchor = new AtomicLong();

    StackWalkerNatives(GuestClass walkerClass) {
        this.walkerClass = walkerClass;
        this.doStackWalk = walkerClass.method("doStackWalk", "(JIIII)Ljava/lang/Object;");
    }

    /** Fetches a first batch, and calls the library back. While that call lasts, its anchor names the rest of the walk. */
    @Native
    Handle callStackWalk(
            GuestThread thread,
            Handle self,
            int mode,
            int skip,
            Handle scope,
            Handle continuation,
            int bufferSize,
            int start,
            Handle frames) {
        StackWalk walk = new StackWalk(thread, walkerClass, mode, skip);
        int count = walk.fill(frames, start, bufferSize);
        long anchor = lastAnchor.incrementAndGet();
        walksByAnchor.put(anchor, walk);
        try {
            return thread.callObject(doStackWalk, self, anchor, skip, count, start, start + count);
        } finally {
            walksByAnchor.remove(anchor);
        }
    }

    @Native
    int fetchStackFrames(int mode, long anchor, int lastCount, int bufferSize, int start, Handle frames) {
        return Objects.requireNonNull(walksByAnchor.get(anchor)).fill(frames, start, bufferSize);
    }
}
