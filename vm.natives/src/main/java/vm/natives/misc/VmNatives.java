package vm.natives.misc;

import java.util.List;
import org.jspecify.annotations.Nullable;
import vm.api.Vm;
import vm.api.runtime.GuestThread;
import vm.api.runtime.Handle;
import vm.api.runtime.StackCursor;
import vm.natives.binding.Intrinsify;
import vm.natives.binding.Native;
import vm.natives.binding.NativesOf;

@NativesOf("jdk.internal.misc.VM")
final class VmNatives {
    private static final long NANOS_PER_SECOND = 1_000_000_000;
    private static final long MAX_ADJUSTMENT_SECONDS = 1L << 32;

    private final Vm vm;

    VmNatives(Vm vm) {
        this.vm = vm;
    }

    /** HotSpot registers this class's other natives here. */
    @Native
    void initialize() {}

    @Native
    List<String> getRuntimeArguments() {
        return vm.environment().vmArguments();
    }

    /** The nanoseconds since a second of the epoch, or -1 if that is too far from now. */
    @Intrinsify
    long getNanoTimeAdjustment(long offsetSeconds) {
        long now = vm.scheduler().wallClockNanos();
        long seconds = Math.floorDiv(now, NANOS_PER_SECOND) - offsetSeconds;
        return seconds >= MAX_ADJUSTMENT_SECONDS || seconds <= -MAX_ADJUSTMENT_SECONDS
                ? -1
                : seconds * NANOS_PER_SECOND + Math.floorMod(now, NANOS_PER_SECOND);
    }

    @Native
    @Nullable
    Handle latestUserDefinedLoader0(GuestThread thread) {
        for (StackCursor stack = thread.stack(); stack.next(); ) {
            Handle loader = stack.method().owner().namespace().loader(thread);
            if (!loader.isNull()
                    && !loader.type().name().equals("jdk/internal/loader/ClassLoaders$PlatformClassLoader")) {
                return loader;
            }
        }
        return null;
    }
}
