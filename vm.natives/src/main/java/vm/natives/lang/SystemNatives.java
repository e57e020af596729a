package vm.natives.lang;

import vm.api.Vm;
import vm.api.model.GuestClass;
import vm.api.runtime.GuestThread;
import vm.api.runtime.Handle;
import vm.api.runtime.Heap;
import vm.api.runtime.Scheduler;
import vm.natives.binding.Intrinsify;
import vm.natives.binding.Native;
import vm.natives.binding.NativesOf;

@NativesOf("java.lang.System")
final class SystemNatives {
    private final GuestClass system;
    private final Heap heap;
    private final Scheduler scheduler;

    SystemNatives(Vm vm, GuestClass system) {
        this.system = system;
        this.heap = vm.heap();
        this.scheduler = vm.scheduler();
    }

    @Native
    void setIn0(GuestThread thread, Handle stream) {
        setStream(thread, "in", stream);
    }

    @Native
    void setOut0(GuestThread thread, Handle stream) {
        setStream(thread, "out", stream);
    }

    @Native
    void setErr0(GuestThread thread, Handle stream) {
        setStream(thread, "err", stream);
    }

    private void setStream(GuestThread thread, String name, Handle stream) {
        thread.handle(system.statics()).set(system.field(name), stream);
    }

    @Native
    String mapLibraryName(String name) {
        return System.mapLibraryName(name);
    }

    @Intrinsify
    long currentTimeMillis() {
        return Math.floorDiv(scheduler.wallClockNanos(), 1_000_000);
    }

    @Intrinsify
    long nanoTime() {
        return scheduler.nanoTime();
    }

    @Intrinsify
    int identityHashCode(GuestThread thread, int object) {
        return object == 0 ? 0 : heap.identityHash(thread, object);
    }
}
