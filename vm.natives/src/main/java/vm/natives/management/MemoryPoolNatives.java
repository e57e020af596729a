package vm.natives.management;

import org.jspecify.annotations.Nullable;
import vm.api.gc.SpaceUsage;
import vm.api.runtime.GuestThread;
import vm.api.runtime.Handle;
import vm.natives.binding.Native;
import vm.natives.binding.NativesOf;

@NativesOf("sun.management.MemoryPoolImpl")
final class MemoryPoolNatives {
    private final MemoryRecords records;

    MemoryPoolNatives(MemoryRecords records) {
        this.records = records;
    }

    @Native
    Handle getUsage0(GuestThread thread, Handle self) {
        return MemoryBeans.usage(thread, records.current(MemoryBeans.nameOf(thread, self)));
    }

    @Native
    Handle getPeakUsage0(GuestThread thread, Handle self) {
        return MemoryBeans.usage(thread, records.peak(MemoryBeans.nameOf(thread, self)));
    }

    @Native
    void resetPeakUsage0(GuestThread thread, Handle self) {
        records.resetPeak(MemoryBeans.nameOf(thread, self));
    }

    @Native
    @Nullable
    Handle getCollectionUsage0(GuestThread thread, Handle self) {
        SpaceUsage usage = records.afterCollection(MemoryBeans.nameOf(thread, self));
        return usage == null ? null : MemoryBeans.usage(thread, usage);
    }

    @Native
    Handle getMemoryManagers0(GuestThread thread, Handle self) {
        String pool = MemoryBeans.nameOf(thread, self);
        return MemoryBeans.managers(thread, manager -> MemoryManagerNatives.manages(manager, pool));
    }
}
