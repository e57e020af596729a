package vm.interp.switched;

import vm.api.Vm;
import vm.api.engine.Engine;
import vm.api.engine.EngineProvider;

/** Provides {@code --engine=switch}. */
public final class SwitchProvider implements EngineProvider {
    @Override
    public String name() {
        return "switch";
    }

    @Override
    public String description() {
        return "The reference interpreter: one switch over the original bytecode";
    }

    @Override
    public Engine create(Vm vm) {
        return new SwitchEngine(vm);
    }
}
