package vm.natives.management;

import java.util.concurrent.TimeUnit;
import vm.api.runtime.GuestThread;
import vm.api.runtime.Handle;
import vm.api.runtime.Heap;
import vm.natives.binding.Native;
import vm.natives.binding.NativesOf;

@NativesOf("sun.management.GarbageCollectorImpl")
final class GarbageCollectorNatives {
    private final MemoryRecords records;

    GarbageCollectorNatives(MemoryRecords records) {
        this.records = records;
    }

    @Native
    long getCollectionCount(GuestThread thread, Handle self) {
        return totals(thread, self).count();
    }

    @Native
    long getCollectionTime(GuestThread thread, Handle self) {
        return TimeUnit.NANOSECONDS.toMillis(totals(thread, self).nanos());
    }

    private Heap.PauseTotals totals(GuestThread thread, Handle bean) {
        return thread.vm().heap().pauses(records.coversWholeHeap(MemoryBeans.nameOf(thread, bean)));
    }
}
