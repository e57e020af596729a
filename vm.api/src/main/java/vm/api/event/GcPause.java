package vm.api.event;

import java.util.List;
import vm.api.gc.Cause;
import vm.api.gc.Collected;
import vm.api.gc.SpaceUsage;

/** One call of {@link vm.api.gc.Collector#collect} has ended. {@code startNanos} counts from the VM's start. */
public record GcPause(
        long number,
        Cause cause,
        Collected collected,
        long startNanos,
        long durationNanos,
        List<SpaceUsage> before,
        List<SpaceUsage> after)
        implements Event {}
