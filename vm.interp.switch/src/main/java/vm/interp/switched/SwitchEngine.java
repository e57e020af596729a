package vm.interp.switched;

import java.util.function.Function;
import vm.api.Vm;
import vm.api.engine.Engine;
import vm.api.model.GuestMethod;
import vm.api.runtime.GuestThread;

/** Gives each method one {@link InterpretedMethod}. Its frames are neutral frames, so it resumes them as they are. */
final class SwitchEngine implements Engine {
    private final Function<GuestMethod, InterpretedMethod> maker;

    SwitchEngine(Vm vm) {
        maker = new Function<>() {
            @Override
            public InterpretedMethod apply(GuestMethod method) {
                return new InterpretedMethod(vm, method);
            }
        };
    }

    @Override
    public InterpretedMethod prepare(GuestMethod method) {
        return method.attachment(InterpretedMethod.class, maker);
    }

    @Override
    public long resume(GuestThread thread, long fp, GuestMethod method, int bci) {
        return prepare(method).resume(thread, fp, bci);
    }
}
