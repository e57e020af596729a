package vm.natives.io;

import java.util.Objects;
import vm.api.runtime.GuestThread;
import vm.natives.binding.Native;
import vm.natives.binding.NativesOf;
import vm.natives.bridge.Host;
import vm.natives.bridge.HostMethod;

@NativesOf("java.io.Console")
final class ConsoleNatives {
    private static final HostMethod TTY_STATUS = new HostMethod("java/io/Console", "ttyStatus");

    private final Host host;

    ConsoleNatives(Host host) {
        this.host = host;
    }

    /** One bit for each of the descriptors 0 to 2 that is a terminal. */
    @Native
    int ttyStatus(GuestThread thread) {
        int inherited = 0;
        for (int number = 0; number < 3; number++) {
            inherited |= host.descriptors().isInherited(number) ? 1 << number : 0;
        }
        return inherited == 0 ? 0 : inherited & (Integer) Objects.requireNonNull(host.call(thread, TTY_STATUS, null));
    }
}
