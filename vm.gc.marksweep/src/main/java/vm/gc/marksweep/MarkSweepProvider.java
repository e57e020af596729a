package vm.gc.marksweep;

import java.util.List;
import vm.api.gc.Collector;
import vm.api.gc.CollectorProvider;
import vm.api.gc.World;
import vm.api.plugin.Option;
import vm.gc.toolkit.GcOptions;

/** {@code --gc=marksweep}. */
public final class MarkSweepProvider implements CollectorProvider {
    @Override
    public String name() {
        return "marksweep";
    }

    @Override
    public String description() {
        return "Marks live objects in place and sweeps lazily, by size class";
    }

    @Override
    public int priority() {
        return 20;
    }

    @Override
    public List<Option<?>> options() {
        return GcOptions.ALL;
    }

    @Override
    public Collector create(World world) {
        return new MarkSweep(world);
    }
}
