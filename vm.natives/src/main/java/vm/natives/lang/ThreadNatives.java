package vm.natives.lang;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import vm.api.Vm;
import vm.api.memory.Memory;
import vm.api.model.GuestClass;
import vm.api.model.GuestField;
import vm.api.runtime.GuestThread;
import vm.api.runtime.Handle;
import vm.api.runtime.Threads;
import vm.natives.binding.GuestArrays;
import vm.natives.binding.Intrinsify;
import vm.natives.binding.Native;
import vm.natives.binding.NativesOf;
import vm.natives.unsafe.NativeMemory;

@NativesOf("java.lang.Thread")
final class ThreadNatives {
    /** The library gives the main thread the id before this one. */
    private static final long FIRST_FREE_ID = 4;

    private final GuestField holderField;
    private final Vm vm;
    private final Threads threads;
    private final NativeMemory memory;
    private long nextIdAddress;

    ThreadNatives(Vm vm, GuestClass owner, NativeMemory memory) {
        this.holderField = owner.field("holder");
        this.vm = vm;
        this.threads = vm.threads();
        this.memory = memory;
    }

    /** Each virtual thread is bound to a thread of its own, so it is its own carrier. */
    @Intrinsify({"currentThread", "currentCarrierThread"})
    static int currentThread(GuestThread thread) {
        return thread.threadObject();
    }

    @Intrinsify
    static int scopedValueCache(GuestThread thread) {
        return thread.scopedValueCache();
    }

    @Intrinsify
    static void setScopedValueCache(GuestThread thread, int cache) {
        thread.setScopedValueCache(cache);
    }

    /** Bindings are never looked for on the stack, since the VM never clears {@code Thread.scopedValueBindings}. */
    @Intrinsify
    static void ensureMaterializedForStackWalk(int bindings) {}

    @Native
    @Nullable
    Handle findScopedValueBindings() {
        return null;
    }

    @Native
    void start0(GuestThread thread, Handle self) {
        threads.start(thread, self);
    }

    @Native
    void yield0(GuestThread thread) {
        vm.scheduler().yield(thread);
    }

    @Native
    void sleepNanos0(GuestThread thread, long nanos) {
        if (nanos < 0) {
            throw thread.raise(IllegalArgumentException.class, "nanosecond timeout value out of range");
        }
        threads.sleep(thread, nanos);
    }

    @Native
    void interrupt0(Handle self) {
        GuestThread target = threads.of(self);
        if (target != null) {
            threads.interrupt(target);
        }
    }

    /** Only Windows has such an event. */
    @Intrinsify
    static void clearInterruptEvent() {}

    @Native
    boolean holdsLock(GuestThread thread, Handle object) {
        return vm.monitors().holds(thread, object.nonNull());
    }

    /** The library leaves it to the VM to record a priority. As on HotSpot for Linux, it has no further effect. */
    @Native
    void setPriority0(Handle self, int priority) {
        Handle holder = self.get(holderField);
        holder.set(holder.type().field("priority"), priority);
    }

    @Native
    void setNativeName(Handle self, String name) {
        GuestThread target = threads.of(self);
        if (target != null) {
            target.hostThread().setName(name);
        }
    }

    @Native
    Handle getThreads(GuestThread thread) {
        GuestClass virtual = vm.classes().bootNamespace().find("java/lang/BaseVirtualThread");
        List<Handle> platformThreads = new ArrayList<>();
        for (GuestThread live : threads.all()) {
            Handle object = thread.handle(live.threadObject());
            if (!object.isNull() && (virtual == null || !object.isInstanceOf(virtual))) {
                platformThreads.add(object);
            }
        }
        return GuestArrays.of(thread, "java/lang/Thread", platformThreads);
    }

    /** The absolute address of the counter from which the library takes thread ids. */
    @Native
    synchronized long getNextThreadIdOffset() {
        if (nextIdAddress == 0) {
            nextIdAddress = memory.allocate(Long.BYTES);
            Memory.putLong(nextIdAddress, FIRST_FREE_ID);
        }
        return nextIdAddress;
    }
}
