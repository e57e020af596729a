package vm.natives.lang;

import vm.api.Vm;
import vm.api.gc.Cause;
import vm.api.gc.SpaceUsage;
import vm.api.runtime.GuestThread;
import vm.natives.binding.Native;
import vm.natives.binding.NativesOf;

@NativesOf("java.lang.Runtime")
final class RuntimeNatives {
    private final Vm vm;

    RuntimeNatives(Vm vm) {
        this.vm = vm;
    }

    @Native
    int availableProcessors() {
        return vm.scheduler().availableProcessors();
    }

    @Native
    long freeMemory() {
        long free = 0;
        for (SpaceUsage space : vm.heap().spaces()) {
            free += space.committed() - space.used();
        }
        return Math.max(free, 0);
    }

    @Native
    long totalMemory() {
        long total = 0;
        for (SpaceUsage space : vm.heap().spaces()) {
            total += space.committed();
        }
        return total;
    }

    @Native
    long maxMemory() {
        return vm.heap().maxBytes();
    }

    @Native
    void gc(GuestThread thread) {
        vm.heap().collect(thread, Cause.EXPLICIT);
    }
}
