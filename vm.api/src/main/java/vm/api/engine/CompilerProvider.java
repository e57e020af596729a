package vm.api.engine;

import vm.api.Vm;
import vm.api.plugin.Plugin;

/** The service behind {@code --compiler}. */
public interface CompilerProvider extends Plugin {
    Compiler create(Vm vm);
}
