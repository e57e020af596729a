package vm.api.gc;

import vm.api.plugin.Plugin;

/** The service behind {@code --gc}. */
public interface CollectorProvider extends Plugin {
    /** Makes the collector of one VM. No object exists yet. */
    Collector create(World world);
}
