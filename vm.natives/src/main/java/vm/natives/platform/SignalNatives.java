package vm.natives.platform;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import jdk.internal.misc.Signal;
import vm.api.Vm;
import vm.api.model.GuestClass;
import vm.api.runtime.GuestThread;
import vm.natives.binding.Native;
import vm.natives.binding.NativesOf;

/** Passes the process's signals on to a guest that owns the process. Any other is refused, as under {@code -Xrs}. */
@NativesOf("jdk.internal.misc.Signal")
final class SignalNatives {
    private static final long REFUSED = -1;
    private static final long DEFAULT = 0;
    private static final long IGNORED = 1;
    private static final long GUEST = 2;

    private final Vm vm;
    private final GuestClass type;
    private final Map<Integer, Signal> signals = new HashMap<>();

    SignalNatives(Vm vm, GuestClass type) {
        this.vm = vm;
        this.type = type;
        if (vm.environment().ownsProcess()) {
            QuitSignal.install(vm);
        }
    }

    @Native
    synchronized int findSignal0(String name) {
        try {
            Signal signal = new Signal(name);
            signals.put(signal.getNumber(), signal);
            return signal.getNumber();
        } catch (IllegalArgumentException _) {
            return -1;
        }
    }

    /** Returns how the signal was handled before. */
    @Native
    synchronized long handle0(int number, long handling) {
        Signal signal = signals.get(number);
        if (signal == null || !vm.environment().ownsProcess()) {
            return REFUSED;
        }
        Signal.Handler handler = handling == GUEST
                ? new Forwarder(number)
                : handling == IGNORED ? Signal.Handler.SIG_IGN : Signal.Handler.SIG_DFL;
        try {
            Signal.Handler previous = Signal.handle(signal, handler);
            return previous instanceof Forwarder ? GUEST : Signal.Handler.SIG_IGN.equals(previous) ? IGNORED : DEFAULT;
        } catch (IllegalArgumentException _) {
            return REFUSED;
        }
    }

    /** The library raises only signals that it handles. */
    @Native
    synchronized void raise0(int number) {
        Signal.raise(signals.get(number));
    }

    /** Runs on the host's thread for a signal, and then on a guest thread of its own. */
    private final class Forwarder implements Signal.Handler, Consumer<GuestThread> {
        private final int number;

        Forwarder(int number) {
            this.number = number;
        }

        @Override
        public void handle(Signal signal) {
            vm.threads().startSystem("Signal Dispatcher", true, this);
        }

        @Override
        public void accept(GuestThread thread) {
            thread.call(type.method("dispatch", "(I)V"), number);
        }
    }
}
