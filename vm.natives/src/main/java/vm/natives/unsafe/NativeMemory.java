package vm.natives.unsafe;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import vm.api.memory.Memory;
import vm.natives.binding.NativeContext;
import vm.natives.binding.Shared;

/** The blocks of the C heap that one VM's guest holds, so that closing the VM frees them. */
@Shared
public final class NativeMemory implements AutoCloseable {
    private final Set<Long> blocks = ConcurrentHashMap.newKeySet();

    public NativeMemory(NativeContext context) {}

    /** Returns a block that is not zeroed, or 0 if there is no room. */
    public long allocate(long bytes) {
        return reallocate(0, bytes);
    }

    /** Returns the resized block, or 0 if there is no room, which leaves the old one as it was. */
    public long reallocate(long address, long bytes) {
        // Forget it first: once it is free, another thread may be given the same address.
        boolean owned = blocks.remove(address);
        try {
            long resized = Memory.reallocate(address, bytes);
            blocks.add(resized);
            return resized;
        } catch (OutOfMemoryError e) {
            if (owned) {
                blocks.add(address);
            }
            return 0;
        }
    }

    public void free(long address) {
        blocks.remove(address);
        Memory.free(address);
    }

    @Override
    public void close() {
        for (long address : blocks.toArray(new Long[0])) {
            if (blocks.remove(address)) {
                Memory.free(address);
            }
        }
    }
}
