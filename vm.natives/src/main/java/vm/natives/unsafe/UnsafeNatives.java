package vm.natives.unsafe;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import vm.api.Vm;
import vm.api.memory.Memory;
import vm.api.memory.ObjectLayout;
import vm.api.model.GuestClass;
import vm.api.model.GuestField;
import vm.api.model.Kind;
import vm.api.runtime.Faults;
import vm.api.runtime.GuestThread;
import vm.api.runtime.Handle;
import vm.api.runtime.Threads;
import vm.natives.binding.Native;
import vm.natives.binding.NativesOf;
import vm.natives.lang.ArrayCopy;
import vm.natives.reflect.Members;

/** The part of {@code Unsafe} that deals in layouts, blocks of memory and parking. */
@NativesOf("jdk.internal.misc.Unsafe")
final class UnsafeNatives {
    private final Threads threads;
    private final NativeMemory memory;

    UnsafeNatives(Vm vm, NativeMemory memory) {
        this.threads = vm.threads();
        this.memory = memory;
    }

    @Native
    long objectFieldOffset0(GuestThread thread, Handle field) {
        return fieldOf(thread, field, false).offset();
    }

    @Native
    long objectFieldOffset1(GuestClass owner, String name) throws InternalError {
        for (GuestField field : owner.fields()) {
            if (field.name().equals(name) && field.info() != null) {
                return field.offset();
            }
        }
        throw new InternalError(name);
    }

    @Native
    long staticFieldOffset0(GuestThread thread, Handle field) {
        return fieldOf(thread, field, true).offset();
    }

    @Native
    Handle staticFieldBase0(GuestThread thread, Handle field) {
        return thread.handle(fieldOf(thread, field, true).owner().statics());
    }

    private static GuestField fieldOf(GuestThread thread, Handle reflected, boolean isStatic) {
        GuestField field = Members.field(thread, reflected);
        if (field.isStatic() != isStatic) {
            throw thread.raise(IllegalArgumentException.class, null);
        }
        return field;
    }

    @Native
    int arrayBaseOffset0(GuestThread thread, GuestClass arrayClass) {
        return ObjectLayout.elementsOffset(elementShift(thread, arrayClass));
    }

    @Native
    int arrayIndexScale0(GuestThread thread, GuestClass arrayClass) {
        return 1 << elementShift(thread, arrayClass);
    }

    private static int elementShift(GuestThread thread, GuestClass arrayClass) {
        if (!arrayClass.isArray()) {
            throw thread.raise(IllegalArgumentException.class, "not an array class");
        }
        return arrayClass.shape().elementShift;
    }

    @Native
    long allocateMemory0(long bytes) {
        return memory.allocate(bytes);
    }

    @Native
    long reallocateMemory0(long address, long bytes) {
        return memory.reallocate(address, bytes);
    }

    @Native
    void freeMemory0(long address) {
        memory.free(address);
    }

    @Native
    void copyMemory0(Handle source, long from, Handle target, long to, long bytes) {
        ArrayCopy.bytes(UnsafeAccess.address(source.ref(), from), UnsafeAccess.address(target.ref(), to), bytes);
    }

    @Native
    void copySwapMemory0(Handle source, long from, Handle target, long to, long bytes, long elementSize) {
        copyMemory0(source, from, target, to, bytes);
        long start = UnsafeAccess.address(target.ref(), to);
        for (long at = start; at < start + bytes; at += elementSize) {
            switch ((int) elementSize) {
                case Short.BYTES -> Memory.putShort(at, Short.reverseBytes(Memory.getShort(at)));
                case Integer.BYTES -> Memory.putInt(at, Integer.reverseBytes(Memory.getInt(at)));
                default -> Memory.putLong(at, Long.reverseBytes(Memory.getLong(at)));
            }
        }
    }

    @Native
    void throwException(GuestThread thread, Handle throwable) {
        throw throwable.isNull() ? Faults.nullPointer(thread) : thread.raise(throwable);
    }

    @Native
    void park(GuestThread thread, boolean absolute, long time) {
        threads.park(thread, absolute, time);
    }

    @Native
    void unpark(Handle threadObject) {
        GuestThread target = threadObject.isNull() ? null : threads.of(threadObject);
        if (target != null) {
            threads.unpark(target);
        }
    }

    @Native
    int getLoadAverage0(Handle averages, int count) {
        String[] fields;
        try {
            fields = Files.readString(Path.of("/proc/loadavg")).split(" ", -1);
        } catch (IOException e) {
            return -1;
        }
        for (int i = 0; i < count; i++) {
            Memory.putDouble(averages.elements(i, 1, Kind.DOUBLE.shift()), Double.parseDouble(fields[i]));
        }
        return count;
    }
}
