package vm.gc.generational;

import java.util.List;
import vm.api.gc.Collector;
import vm.api.gc.CollectorProvider;
import vm.api.gc.World;
import vm.api.plugin.Option;

/** {@code --gc=generational}. */
public final class GenerationalProvider implements CollectorProvider {
    @Override
    public String name() {
        return "generational";
    }

    @Override
    public String description() {
        return "Copies young objects and compacts old ones";
    }

    @Override
    public int priority() {
        return 30;
    }

    @Override
    public List<Option<?>> options() {
        return GenerationalOptions.ALL;
    }

    @Override
    public Collector create(World world) {
        return new Generational(world);
    }
}
