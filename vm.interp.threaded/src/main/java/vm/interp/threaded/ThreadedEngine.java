package vm.interp.threaded;

import java.util.function.Function;
import vm.api.Vm;
import vm.api.engine.Code;
import vm.api.engine.Engine;
import vm.api.model.GuestMethod;
import vm.api.runtime.GuestThread;

/** Gives each method one {@link ThreadedCode}, which lives as long as its class. */
final class ThreadedEngine implements Engine, Function<GuestMethod, ThreadedCode> {
    private final Vm vm;

    ThreadedEngine(Vm vm) {
        this.vm = vm;
    }

    @Override
    public Code prepare(GuestMethod method) {
        return method.attachment(ThreadedCode.class, this);
    }

    @Override
    public long resume(GuestThread thread, long fp, GuestMethod method, int bci) {
        return method.attachment(ThreadedCode.class, this).resume(thread, fp, bci);
    }

    @Override
    public ThreadedCode apply(GuestMethod method) {
        return new ThreadedCode(vm, method);
    }
}
