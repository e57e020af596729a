package vm.natives.management;

import vm.api.runtime.GuestThread;
import vm.api.runtime.Handle;
import vm.natives.binding.Native;
import vm.natives.binding.NativesOf;

@NativesOf("sun.management.MemoryManagerImpl")
final class MemoryManagerNatives {
    @Native
    Handle getMemoryPools0(GuestThread thread, Handle self) {
        String manager = MemoryBeans.nameOf(thread, self);
        return MemoryBeans.pools(thread, pool -> manages(manager, pool));
    }

    /** Any pause may change any of the heap's spaces. */
    static boolean manages(String manager, String pool) {
        return manager.equals(MemoryBeans.METASPACE_MANAGER) == pool.equals(MemoryRecords.METASPACE);
    }
}
