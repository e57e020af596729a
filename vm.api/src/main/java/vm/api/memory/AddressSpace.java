package vm.api.memory;

import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.ValueLayout;
import java.lang.invoke.MethodHandle;
import java.util.BitSet;

/**
 * The process's one reservation of 32 GB, from which all VMs take their heaps in aligned chunks. This class is the only
 * place that knows how the operating system maps memory.
 */
public final class AddressSpace {
    public static final long SIZE = 32L << 30;
    public static final int CHUNK_SHIFT = 16;
    public static final int CHUNK_SIZE = 1 << CHUNK_SHIFT;
    public static final int CHUNK_COUNT = (int) (SIZE >> CHUNK_SHIFT);

    private static final long HUGE_PAGE = 2 << 20;
    private static final long READ_WRITE = 0x3;
    private static final long PRIVATE_ANONYMOUS_NORESERVE = 0x4022;
    private static final long DONT_NEED = 4;
    private static final long USE_HUGE_PAGES = 14;

    /** Chunks are taken from the bottom, so a small program stays among small pages and pays for no more. */
    private static final long SMALL_PAGED = 8 << 20;

    // One shape for every call, since the host links each shape slowly.
    private static final MethodHandle LIBC = linkSixLongs();

    /** Where the reservation starts. */
    public static final long BASE = reserve();

    private static final BitSet TAKEN = new BitSet();

    private AddressSpace() {}

    /** Returns the address of that many adjacent chunks of zeros, or 0 if the reservation has no such run. */
    public static synchronized long take(int chunks) {
        // Chunk 0 stays free, so that no object has the null reference's address.
        int first = TAKEN.nextClearBit(1);
        for (int next; (next = TAKEN.nextSetBit(first)) >= 0 && next - first < chunks; ) {
            first = TAKEN.nextClearBit(next);
        }
        if (chunks > CHUNK_COUNT - first) {
            return 0;
        }
        TAKEN.set(first, first + chunks);
        return BASE + ((long) first << CHUNK_SHIFT);
    }

    /** Returns chunks to the reservation, and their pages to the system. */
    public static synchronized void release(long address, int chunks) {
        discard(address, (long) chunks << CHUNK_SHIFT);
        TAKEN.clear(chunkOf(address), chunkOf(address) + chunks);
    }

    public static int chunkOf(long address) {
        return (int) ((address - BASE) >>> CHUNK_SHIFT);
    }

    /** Maps zeroed memory outside the heap, for stacks and side tables. A page costs nothing until it is touched. */
    public static long map(long bytes) {
        long address = call("mmap", 0, bytes, READ_WRITE, PRIVATE_ANONYMOUS_NORESERVE, -1);
        if (address == -1) {
            throw new OutOfMemoryError("cannot reserve " + (bytes >> 20) + " MB of address space");
        }
        return address;
    }

    public static void unmap(long address, long bytes) {
        call("munmap", address, bytes, 0, 0, 0);
    }

    /** Gives whole pages back to the system. They stay usable, and read as zeros. */
    public static void discard(long address, long bytes) {
        call("madvise", address, bytes, DONT_NEED, 0, 0);
    }

    /** Throws if an access is plainly wild: near address 0, or in a part of the reservation that no one has taken. */
    static void check(long address) {
        boolean inHeap = address >= BASE && address < BASE + SIZE;
        if (inHeap ? !TAKEN.get(chunkOf(address)) : address < CHUNK_SIZE) {
            throw new IllegalStateException("wild access at 0x" + Long.toHexString(address));
        }
    }

    private static long reserve() {
        long base = (map(SIZE + HUGE_PAGE) + HUGE_PAGE - 1) & -HUGE_PAGE;
        call("madvise", base + SMALL_PAGED, SIZE - SMALL_PAGED, USE_HUGE_PAGES, 0, 0);
        return base;
    }

    @SuppressWarnings("restricted")
    private static MethodHandle linkSixLongs() {
        ValueLayout word = ValueLayout.JAVA_LONG;
        return Linker.nativeLinker().downcallHandle(FunctionDescriptor.of(word, word, word, word, word, word, word));
    }

    private static long call(String function, long a, long b, long c, long d, long e) {
        try {
            return (long)
                    LIBC.invokeExact(Linker.nativeLinker().defaultLookup().findOrThrow(function), a, b, c, d, e, 0L);
        } catch (Throwable t) {
            throw new IllegalStateException("cannot call " + function, t);
        }
    }
}
