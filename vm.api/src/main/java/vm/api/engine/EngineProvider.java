package vm.api.engine;

import vm.api.Vm;
import vm.api.plugin.Plugin;

/** The service behind {@code --engine}. */
public interface EngineProvider extends Plugin {
    Engine create(Vm vm);
}
