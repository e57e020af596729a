package vm.api.natives;

import vm.api.Vm;
import vm.api.plugin.Plugin;

/** The service behind {@code --natives}. */
public interface NativesProvider extends Plugin {
    Natives create(Vm vm);
}
