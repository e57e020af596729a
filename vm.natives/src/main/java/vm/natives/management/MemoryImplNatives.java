package vm.natives.management;

import java.util.ArrayList;
import java.util.List;
import vm.api.Vm;
import vm.api.gc.SpaceUsage;
import vm.api.model.GuestClass;
import vm.api.model.GuestMethod;
import vm.api.plugin.CoreOptions;
import vm.api.runtime.GuestThread;
import vm.api.runtime.Handle;
import vm.natives.binding.GuestArrays;
import vm.natives.binding.Native;
import vm.natives.binding.NativesOf;

@NativesOf("sun.management.MemoryImpl")
final class MemoryImplNatives {
    private static final long NO_THRESHOLDS = -1;

    private final Vm vm;
    private final MemoryRecords records;

    MemoryImplNatives(Vm vm, MemoryRecords records) {
        this.vm = vm;
        this.records = records;
    }

    @Native
    Handle getMemoryPools0(GuestThread thread) {
        GuestMethod constructor =
                vm.classes().boot(thread, "sun/management/MemoryPoolImpl").method("<init>", "(Ljava/lang/String;ZJJ)V");
        List<Handle> pools = new ArrayList<>();
        for (SpaceUsage pool : records.pools()) {
            boolean isHeap = !pool.name().equals(MemoryRecords.METASPACE);
            pools.add(thread.construct(constructor, pool.name(), isHeap, NO_THRESHOLDS, NO_THRESHOLDS));
        }
        return GuestArrays.of(thread, MemoryBeans.POOL, pools);
    }

    @Native
    Handle getMemoryManagers0(GuestThread thread) {
        GuestClass collector = collectorClass(thread);
        GuestClass manager = vm.classes().boot(thread, "sun/management/MemoryManagerImpl");
        return GuestArrays.of(
                thread,
                MemoryBeans.MANAGER,
                List.of(
                        named(thread, collector, records.collectorName(false)),
                        named(thread, collector, records.collectorName(true)),
                        named(thread, manager, MemoryBeans.METASPACE_MANAGER)));
    }

    @Native
    Handle getMemoryUsage0(GuestThread thread, boolean ofHeap) {
        if (!ofHeap) {
            return MemoryBeans.usage(thread, records.metaspace());
        }
        List<SpaceUsage> spaces = vm.heap().spaces();
        return MemoryBeans.usage(
                thread,
                vm.options().get(CoreOptions.HEAP_MIN),
                spaces.stream().mapToLong(SpaceUsage::used).sum(),
                spaces.stream().mapToLong(SpaceUsage::committed).sum(),
                vm.heap().maxBytes());
    }

    /** The richer bean needs the module {@code jdk.management}. */
    private GuestClass collectorClass(GuestThread thread) {
        return vm.modules().bootModuleOf("com/sun/management/internal") != null
                ? vm.classes().boot(thread, "com/sun/management/internal/GarbageCollectorExtImpl")
                : vm.classes().boot(thread, "sun/management/GarbageCollectorImpl");
    }

    private static Handle named(GuestThread thread, GuestClass type, String name) {
        return thread.construct(type.method("<init>", "(Ljava/lang/String;)V"), name);
    }
}
