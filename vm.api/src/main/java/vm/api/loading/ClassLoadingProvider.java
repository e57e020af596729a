package vm.api.loading;

import vm.api.Vm;
import vm.api.plugin.Plugin;

/** The service behind {@code --loader}. */
public interface ClassLoadingProvider extends Plugin {
    ClassLoading create(Vm vm);
}
