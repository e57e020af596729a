package vm.natives.lang;

import java.util.List;
import org.jspecify.annotations.Nullable;
import vm.api.Vm;
import vm.api.runtime.GuestThread;
import vm.api.runtime.Handle;
import vm.natives.binding.Native;
import vm.natives.binding.NativesOf;

@NativesOf("jdk.internal.loader.BootLoader")
final class BootLoaderNatives {
    private final Vm vm;

    BootLoaderNatives(Vm vm) {
        this.vm = vm;
    }

    @Native
    List<String> getSystemPackageNames() {
        return vm.classLoading().bootPackages();
    }

    @Native
    @Nullable
    String getSystemPackageLocation(String packageName) {
        return vm.classLoading().bootPackageLocation(packageName);
    }

    @Native
    void setBootLoaderUnnamedModule0(GuestThread thread, Handle module) {
        vm.modules().setBootUnnamed(thread, module);
    }
}
