package vm.testkit.collectors;

import java.util.List;
import vm.api.gc.Collector;
import vm.api.gc.CollectorProvider;
import vm.api.gc.World;
import vm.api.plugin.Option;
import vm.gc.toolkit.GcOptions;

/** {@code --gc=incremental}. */
public final class IncrementalProvider implements CollectorProvider {
    @Override
    public String name() {
        return "incremental";
    }

    @Override
    public String description() {
        return "For tests: marks a snapshot of the heap over several pauses, then compacts";
    }

    @Override
    public List<Option<?>> options() {
        return GcOptions.ALL;
    }

    @Override
    public Collector create(World world) {
        return new IncrementalCollector(world);
    }
}
