package example.markcompact;

import java.util.List;
import vm.api.gc.Collector;
import vm.api.gc.CollectorProvider;
import vm.api.gc.World;
import vm.api.plugin.Option;
import vm.gc.toolkit.GcOptions;

/** {@code --gc=markcompact}. The file in {@code META-INF/services} names this class. */
public final class MarkCompactProvider implements CollectorProvider {
    @Override
    public String name() {
        return "markcompact";
    }

    @Override
    public String description() {
        return "An example: marks live objects and slides them together";
    }

    @Override
    public List<Option<?>> options() {
        return GcOptions.ALL;
    }

    @Override
    public Collector create(World world) {
        return new MarkCompact(world);
    }
}
