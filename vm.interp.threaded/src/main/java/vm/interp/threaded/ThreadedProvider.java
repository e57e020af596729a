package vm.interp.threaded;

import vm.api.Vm;
import vm.api.engine.Engine;
import vm.api.engine.EngineProvider;

/** Provides {@code --engine=threaded}. */
public final class ThreadedProvider implements EngineProvider {
    /** For the service loader. */
    public ThreadedProvider() {}

    @Override
    public String name() {
        return "threaded";
    }

    @Override
    public String description() {
        return "Translates bytecode into linked handlers over expression trees; the fast interpreter";
    }

    @Override
    public int priority() {
        return 10;
    }

    @Override
    public Engine create(Vm vm) {
        return new ThreadedEngine(vm);
    }
}
