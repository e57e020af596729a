package vm.natives.platform;

import java.util.concurrent.TimeUnit;
import vm.api.Vm;
import vm.api.memory.Memory;
import vm.api.runtime.GuestThread;
import vm.api.runtime.Handle;
import vm.natives.binding.Native;
import vm.natives.binding.NativesOf;
import vm.natives.nio.DirectBuffers;
import vm.natives.unsafe.NativeMemory;

/** The library's counters work, but no other process can read them. */
@NativesOf("jdk.internal.perf.Perf")
final class PerfNatives {
    private final Vm vm;
    private final NativeMemory memory;

    PerfNatives(Vm vm, NativeMemory memory) {
        this.vm = vm;
        this.memory = memory;
    }

    @Native
    Handle createLong(GuestThread thread, String name, int variability, int units, long value) {
        long address = allocate(thread, Long.BYTES);
        Memory.putLong(address, value);
        return DirectBuffers.over(thread, address, Long.BYTES);
    }

    @Native
    Handle createByteArray(GuestThread thread, String name, int variability, int units, byte[] value, int capacity) {
        long address = allocate(thread, capacity);
        Memory.fill(address, capacity, (byte) 0);
        Memory.copyFromHost(value, 0, address, Math.min(value.length, capacity));
        return DirectBuffers.over(thread, address, capacity);
    }

    @Native
    long highResCounter() {
        return vm.scheduler().nanoTime() - vm.lifecycle().startNanos();
    }

    @Native
    long highResFrequency() {
        return TimeUnit.SECONDS.toNanos(1);
    }

    private long allocate(GuestThread thread, int bytes) {
        if (bytes <= 0) {
            throw thread.raise(IllegalArgumentException.class, "a counter needs at least one byte");
        }
        long address = memory.allocate(bytes);
        if (address == 0) {
            throw thread.raise(OutOfMemoryError.class, "no memory for a counter");
        }
        return address;
    }
}
