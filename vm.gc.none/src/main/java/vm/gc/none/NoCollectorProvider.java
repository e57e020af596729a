package vm.gc.none;

import vm.api.gc.Collector;
import vm.api.gc.CollectorProvider;
import vm.api.gc.World;

/** {@code --gc=none}. */
public final class NoCollectorProvider implements CollectorProvider {
    @Override
    public String name() {
        return "none";
    }

    @Override
    public String description() {
        return "Never collects: a baseline for experiments";
    }

    @Override
    public int priority() {
        return -10;
    }

    @Override
    public Collector create(World world) {
        return new NoCollector(world);
    }
}
