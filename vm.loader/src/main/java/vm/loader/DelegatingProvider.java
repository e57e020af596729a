package vm.loader;

import vm.api.Vm;
import vm.api.loading.ClassLoading;
import vm.api.loading.ClassLoadingProvider;

/** {@code --loader=delegating}. */
public final class DelegatingProvider implements ClassLoadingProvider {
    @Override
    public String name() {
        return "delegating";
    }

    @Override
    public String description() {
        return "Bootstrap, platform, application and user loaders, as in java";
    }

    @Override
    public int priority() {
        return 100;
    }

    @Override
    public ClassLoading create(Vm vm) {
        return new DelegatingLoading(vm);
    }
}
