package vm.gc.semispace;

import java.util.List;
import vm.api.gc.Collector;
import vm.api.gc.CollectorProvider;
import vm.api.gc.World;
import vm.api.plugin.Option;
import vm.gc.toolkit.GcOptions;

/** {@code --gc=semispace}. */
public final class SemiSpaceProvider implements CollectorProvider {
    @Override
    public String name() {
        return "semispace";
    }

    @Override
    public String description() {
        return "Copies all live objects from one half of the heap to the other";
    }

    @Override
    public int priority() {
        return 10;
    }

    @Override
    public List<Option<?>> options() {
        return GcOptions.ALL;
    }

    @Override
    public Collector create(World world) {
        return new SemiSpace(world);
    }
}
