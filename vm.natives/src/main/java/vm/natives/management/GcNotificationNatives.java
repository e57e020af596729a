package vm.natives.management;

import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import vm.api.Vm;
import vm.api.event.GcPause;
import vm.api.model.GuestClass;
import vm.api.runtime.GuestException;
import vm.api.runtime.GuestThread;
import vm.api.runtime.Handle;
import vm.api.runtime.HandleScope;
import vm.api.runtime.Root;
import vm.natives.binding.Native;
import vm.natives.binding.NativesOf;

/** Tells the guest's listeners of each pause, on a thread that starts when the first of them is added. */
@NativesOf("com.sun.management.internal.GarbageCollectorExtImpl")
final class GcNotificationNatives {
    /** Listeners that fall further behind than this miss pauses. */
    private static final int BACKLOG = 1024;

    private final Vm vm;
    private final GuestClass type;
    private final MemoryRecords records;
    private final Map<Boolean, Root> beans = new ConcurrentHashMap<>();
    private final Queue<MemoryRecords.NumberedPause> untold = new LinkedBlockingQueue<>(BACKLOG);
    private volatile @Nullable GuestThread notifier;

    GcNotificationNatives(Vm vm, GuestClass type, MemoryRecords records) {
        this.vm = vm;
        this.type = type;
        this.records = records;
    }

    /** A bean that has lost its listeners ignores what it is told, so only the first call for each matters. */
    @Native
    void setNotificationEnabled(GuestThread thread, Handle bean, boolean enabled) {
        if (enabled && register(records.coversWholeHeap(MemoryBeans.nameOf(thread, bean)), bean)) {
            vm.events().listen(GcPause.class, this::enqueue);
            vm.threads().startSystem("Notification Thread", true, this::serve);
        }
    }

    /** Returns whether it is the first bean. */
    private synchronized boolean register(boolean wholeHeap, Handle bean) {
        boolean isFirst = beans.isEmpty();
        beans.computeIfAbsent(wholeHeap, _ -> type.retain(bean.ref()));
        return isFirst;
    }

    /** The records have seen the pause already, since they began to listen first. */
    private void enqueue(GcPause pause) {
        boolean wholeHeap = pause.collected().wholeHeap();
        GuestThread waiting = notifier;
        if (beans.containsKey(wholeHeap) && untold.offer(records.lastPause(wholeHeap)) && waiting != null) {
            vm.scheduler().wake(waiting);
        }
    }

    private void serve(GuestThread thread) {
        notifier = thread;
        while (true) {
            MemoryRecords.NumberedPause next = untold.poll();
            if (next == null) {
                awaitPause(thread);
                continue;
            }
            try (HandleScope _ = thread.scope()) {
                tell(thread, next);
            } catch (GuestException _) {
                thread.exception = 0; // One failing listener must not silence the rest.
            }
        }
    }

    private void awaitPause(GuestThread thread) {
        thread.enterSafe();
        try {
            vm.scheduler().block(thread, 0);
        } finally {
            thread.leaveSafe();
        }
    }

    private void tell(GuestThread thread, MemoryRecords.NumberedPause numbered) {
        boolean wholeHeap = numbered.pause().collected().wholeHeap();
        Handle bean = thread.handle(Objects.requireNonNull(beans.get(wholeHeap)));
        Handle builder = thread.callObject(
                type.method("getGcInfoBuilder", "()Lcom/sun/management/internal/GcInfoBuilder;"), bean);
        thread.call(
                type.method(
                        "createGCNotification",
                        "(JLjava/lang/String;Ljava/lang/String;Ljava/lang/String;Lcom/sun/management/GcInfo;)V"),
                bean,
                TimeUnit.NANOSECONDS.toMillis(vm.scheduler().wallClockNanos()),
                records.collectorName(wholeHeap),
                wholeHeap ? "end of major GC" : "end of minor GC",
                numbered.pause().cause().label(),
                GcInfoBuilderNatives.gcInfo(thread, builder, numbered));
    }
}
