package vm.kernel.heap;

import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import vm.api.gc.Cause;
import vm.api.gc.ReferenceObjects;
import vm.api.gc.Roots;
import vm.api.gc.Shapes;
import vm.api.gc.World;
import vm.api.plugin.ConfigurationException;
import vm.api.plugin.CoreOptions;
import vm.api.plugin.Options;
import vm.kernel.boot.Kernel;

/** What the kernel shows the collector. */
@Singleton
public final class KernelWorld implements World {
    private static final long LARGEST_DEFAULT_HEAP = 16L << 30;

    private final Kernel kernel;
    private final Shapes shapes;
    private final KernelRoots roots;
    private final PendingReferences pending;
    private final long minHeap;
    private final long maxHeap;

    @Inject
    KernelWorld(Kernel kernel, Shapes shapes, KernelRoots roots, PendingReferences pending) {
        this.kernel = kernel;
        this.shapes = shapes;
        this.roots = roots;
        this.pending = pending;
        this.minHeap = options().get(CoreOptions.HEAP_MIN);
        // The host's own default is the same quarter of memory, and it knows about containers.
        long byDefault = Math.min(Runtime.getRuntime().maxMemory(), LARGEST_DEFAULT_HEAP) & -(2L << 20);
        this.maxHeap = options().isSet(CoreOptions.HEAP_MAX)
                ? options().get(CoreOptions.HEAP_MAX)
                : Math.max(byDefault, minHeap);
        if (minHeap > maxHeap) {
            throw new ConfigurationException("Initial heap size set to a larger value than the maximum heap size");
        }
    }

    @Override
    public Options options() {
        return kernel.options();
    }

    @Override
    public long maxHeap() {
        return maxHeap;
    }

    @Override
    public long minHeap() {
        return minHeap;
    }

    @Override
    public Shapes shapes() {
        return shapes;
    }

    @Override
    public Roots roots() {
        return roots;
    }

    @Override
    public ReferenceObjects referenceObjects() {
        return pending;
    }

    @Override
    public void pause() {
        kernel.pauses().collect(null, Cause.COLLECTOR);
    }
}
