package vm.natives.lang;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import vm.api.Vm;
import vm.api.runtime.GuestThread;
import vm.api.runtime.Handle;
import vm.natives.binding.Native;
import vm.natives.binding.NativesOf;

@NativesOf("java.lang.Module")
final class ModuleNatives {
    private final Vm vm;

    ModuleNatives(Vm vm) {
        this.vm = vm;
    }

    @Native
    void defineModule0(
            GuestThread thread,
            Handle module,
            boolean isOpen,
            @Nullable String version,
            @Nullable String location,
            Handle packageNames) {
        List<String> packages = new ArrayList<>();
        for (int i = 0; !packageNames.isNull() && i < packageNames.length(); i++) {
            packages.add(ClassNames.withSlashes(vm.strings().toHost(packageNames.element(i))));
        }
        vm.modules().define(thread, module, isOpen, version, location, packages);
    }

    @Native
    void addReads0(GuestThread thread, Handle module, Handle target) {
        vm.modules().addReads(thread, module, target);
    }

    @Native
    void addExports0(GuestThread thread, Handle module, String packageName, Handle target) {
        vm.modules().addExports(thread, module, ClassNames.withSlashes(packageName), target);
    }

    @Native
    void addExportsToAll0(GuestThread thread, Handle module, String packageName) {
        addExports0(thread, module, packageName, thread.nullHandle());
    }

    @Native
    void addExportsToAllUnnamed0(GuestThread thread, Handle module, String packageName) {
        vm.modules().addExportsToAllUnnamed(thread, module, ClassNames.withSlashes(packageName));
    }
}
