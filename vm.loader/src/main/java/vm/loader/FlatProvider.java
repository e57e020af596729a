package vm.loader;

import vm.api.Vm;
import vm.api.loading.ClassLoading;
import vm.api.loading.ClassLoadingProvider;

/** {@code --loader=flat}. */
public final class FlatProvider implements ClassLoadingProvider {
    @Override
    public String name() {
        return "flat";
    }

    @Override
    public String description() {
        return "The VM reads the class path itself, into the boot namespace";
    }

    @Override
    public ClassLoading create(Vm vm) {
        return new FlatLoading(vm);
    }
}
