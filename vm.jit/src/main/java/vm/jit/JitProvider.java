package vm.jit;

import java.util.List;
import vm.api.Vm;
import vm.api.engine.Compiler;
import vm.api.engine.CompilerProvider;
import vm.api.plugin.Option;
import vm.jit.options.JitOptions;

/** The provider behind {@code --compiler=jit}. */
public final class JitProvider implements CompilerProvider {
    @Override
    public String name() {
        return "jit";
    }

    @Override
    public String description() {
        return "Compiles hot methods to host bytecode, which the host turns into machine code";
    }

    @Override
    public int priority() {
        return 10;
    }

    @Override
    public List<Option<?>> options() {
        return JitOptions.all();
    }

    @Override
    public Compiler create(Vm vm) {
        return new Jit(vm);
    }
}
