package vm.natives.management;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import vm.api.Vm;
import vm.api.event.GcPause;
import vm.api.gc.CollectorProvider;
import vm.api.gc.SpaceUsage;
import vm.api.plugin.Plugin;
import vm.natives.binding.NativeContext;
import vm.natives.binding.Shared;

/**
 * The guest's memory as the management beans see it: a pool for each of the collector's spaces and one for classes, and
 * a collector each for pauses that cover the whole heap and for those that do not. Peaks and last collections are recorded
 * from the first use of a bean, so that other programs pay nothing.
 */
@Shared
public final class MemoryRecords {
    static final String METASPACE = "Metaspace";

    private final Vm vm;
    private final String collector;
    private final Map<String, SpaceUsage> peaks = new HashMap<>();
    private final Map<Boolean, NumberedPause> lastPauses = new HashMap<>();
    private List<SpaceUsage> afterLastPause = List.of();

    /** A pause, its number among those of its bean, and the pool of classes just after it. */
    record NumberedPause(long number, GcPause pause, SpaceUsage metaspace) {}

    public MemoryRecords(NativeContext context) {
        vm = context.vm();
        collector = vm.plugins().stream()
                .filter(CollectorProvider.class::isInstance)
                .map(Plugin::name)
                .findFirst()
                .orElse("heap");
        vm.events().listen(GcPause.class, this::record);
    }

    String collectorName(boolean wholeHeap) {
        return collector + (wholeHeap ? " full" : " partial");
    }

    boolean coversWholeHeap(String collectorName) {
        return collectorName.equals(collectorName(true));
    }

    /** The heap's spaces, then the pool of classes. */
    List<SpaceUsage> pools() {
        List<SpaceUsage> pools = new ArrayList<>(vm.heap().spaces());
        pools.add(metaspace());
        return pools;
    }

    SpaceUsage metaspace() {
        long bytes = vm.classes().statistics().bytes();
        return new SpaceUsage(METASPACE, bytes, bytes);
    }

    SpaceUsage current(String pool) {
        return Objects.requireNonNull(find(pools(), pool));
    }

    SpaceUsage peak(String pool) {
        return raisePeak(current(pool));
    }

    synchronized void resetPeak(String pool) {
        peaks.remove(pool);
    }

    /** Null for the pool of classes. */
    synchronized @Nullable SpaceUsage afterCollection(String pool) {
        SpaceUsage usage = find(afterLastPause, pool);
        return usage != null || pool.equals(METASPACE) ? usage : new SpaceUsage(pool, 0, 0);
    }

    synchronized @Nullable NumberedPause lastPause(boolean wholeHeap) {
        return lastPauses.get(wholeHeap);
    }

    private synchronized void record(GcPause pause) {
        boolean wholeHeap = pause.collected().wholeHeap();
        lastPauses.put(wholeHeap, new NumberedPause(vm.heap().pauses(wholeHeap).count(), pause, metaspace()));
        afterLastPause = pause.after();
        pause.before().forEach(this::raisePeak);
        pause.after().forEach(this::raisePeak);
    }

    private synchronized SpaceUsage raisePeak(SpaceUsage usage) {
        return peaks.merge(
                usage.name(),
                usage,
                (a, b) ->
                        new SpaceUsage(a.name(), Math.max(a.used(), b.used()), Math.max(a.committed(), b.committed())));
    }

    private static @Nullable SpaceUsage find(List<SpaceUsage> pools, String name) {
        return pools.stream()
                .filter(pool -> pool.name().equals(name))
                .findFirst()
                .orElse(null);
    }
}
