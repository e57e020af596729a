package vm.natives.management;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import vm.api.event.GcPause;
import vm.api.gc.SpaceUsage;
import vm.api.model.GuestMethod;
import vm.api.runtime.GuestThread;
import vm.api.runtime.Handle;
import vm.natives.binding.GuestArrays;
import vm.natives.binding.Native;
import vm.natives.binding.NativesOf;

@NativesOf("com.sun.management.internal.GcInfoBuilder")
final class GcInfoBuilderNatives {
    private final MemoryRecords records;

    GcInfoBuilderNatives(MemoryRecords records) {
        this.records = records;
    }

    /** Tenon adds no attributes to the standard ones. */
    @Native
    int getNumGcExtAttributes(Handle collector) {
        return 0;
    }

    @Native
    void fillGcAttributeInfo(Handle collector, int count, Handle names, Handle types, Handle descriptions) {}

    @Native
    @Nullable
    Handle getLastGcInfo0(
            GuestThread thread,
            Handle self,
            Handle collector,
            int count,
            Handle values,
            Handle types,
            Handle before,
            Handle after) {
        MemoryRecords.NumberedPause last =
                records.lastPause(records.coversWholeHeap(MemoryBeans.nameOf(thread, collector)));
        return last == null ? null : gcInfo(thread, self, last);
    }

    static Handle gcInfo(GuestThread thread, Handle builder, MemoryRecords.NumberedPause numbered) {
        GcPause pause = numbered.pause();
        String usages = "[L" + MemoryBeans.USAGE + ";";
        GuestMethod constructor = thread.vm()
                .classes()
                .boot(thread, "com/sun/management/GcInfo")
                .method(
                        "<init>",
                        "(" + builder.type().descriptor() + "JJJ" + usages + usages + "[Ljava/lang/Object;)V");
        return thread.construct(
                constructor,
                builder,
                numbered.number(),
                TimeUnit.NANOSECONDS.toMillis(pause.startNanos()),
                TimeUnit.NANOSECONDS.toMillis(pause.startNanos() + pause.durationNanos()),
                usages(thread, pause.before(), numbered.metaspace()),
                usages(thread, pause.after(), numbered.metaspace()),
                GuestArrays.allocate(thread, "java/lang/Object", 0));
    }

    private static Handle usages(GuestThread thread, List<SpaceUsage> spaces, SpaceUsage metaspace) {
        List<Handle> usages = new ArrayList<>();
        spaces.forEach(space -> usages.add(MemoryBeans.usage(thread, space)));
        usages.add(MemoryBeans.usage(thread, metaspace));
        return GuestArrays.of(thread, MemoryBeans.USAGE, usages);
    }
}
