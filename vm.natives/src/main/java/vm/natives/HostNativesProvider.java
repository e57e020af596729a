package vm.natives;

import vm.api.Vm;
import vm.api.natives.Natives;
import vm.api.natives.NativesProvider;
import vm.natives.binding.LibraryNatives;

/** Gives the guest the same access to the machine that the host has. */
public final class HostNativesProvider implements NativesProvider {
    @Override
    public String name() {
        return "host";
    }

    @Override
    public String description() {
        return "Native methods with full access to the machine";
    }

    @Override
    public int priority() {
        return 10;
    }

    @Override
    public Natives create(Vm vm) {
        return new LibraryNatives(vm);
    }
}
