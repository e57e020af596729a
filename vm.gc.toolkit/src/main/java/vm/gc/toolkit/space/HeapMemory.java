package vm.gc.toolkit.space;

import java.util.ArrayList;
import java.util.List;
import vm.api.gc.World;
import vm.api.memory.AddressSpace;
import vm.api.memory.Memory;
import vm.api.plugin.CoreOptions;

/**
 * One collector's memory. Spaces take runs of pages from it, and together never hold more than the largest heap. Each
 * page bears the tag of its space. Between pauses the program may take only as much as the collector {@linkplain #allow
 * allows}.
 */
public final class HeapMemory implements AutoCloseable {
    public static final int PAGE_SIZE = 1 << FreePages.SHIFT;

    /** Shifting a reference right by this gives the number of its page. */
    public static final int PAGE_OF_REFERENCE = FreePages.SHIFT - 3;

    private static final byte UNUSED = 0;
    private static final byte POISON = 0x5A;

    private final FreePages pages = new FreePages();
    private final List<Mapping> sideTables = new ArrayList<>();
    private final long max;
    private final boolean poisons;
    private final long tags;
    private int lastTag;
    private long allowance;
    private volatile long taken;

    public HeapMemory(World world) {
        max = world.maxHeap() & -PAGE_SIZE;
        poisons = world.options().get(CoreOptions.HEAP_VERIFY);
        tags = sideTable(PAGE_SIZE, 1);
    }

    /** Rounds up to whole pages. */
    public static long pageAligned(long bytes) {
        return (bytes + PAGE_SIZE - 1) & -PAGE_SIZE;
    }

    /** The most that an allocation can need to take: its own pages, or a block to share with others. */
    public static long roomFor(long wanted) {
        return wanted > LargeSpace.THRESHOLD ? pageAligned(wanted) : BumpSpace.BLOCK_SIZE;
    }

    /** Maps a zeroed table, which lasts until {@link #close}, with an entry for each span of the address space. */
    public synchronized long sideTable(int spanBytes, int entryBytes) {
        long bytes = AddressSpace.SIZE / spanBytes * entryBytes;
        long address = AddressSpace.map(bytes);
        sideTables.add(new Mapping(address, bytes));
        return address;
    }

    public long max() {
        return max;
    }

    /** The bytes that all spaces hold. */
    public long taken() {
        return taken;
    }

    /** The bytes that spaces could still take. */
    public long available() {
        return max - taken;
    }

    /** An address above all that spaces hold. */
    public synchronized long top() {
        return pages.top();
    }

    /** Sets how many more bytes the program may take before its allocators ask for a pause. */
    public synchronized void allow(long bytes) {
        allowance = bytes;
    }

    /** Gives unused pages back to the system, until no more than {@code capacity} bytes are resident. */
    public synchronized void shrinkTo(long capacity) {
        pages.trim(capacity - taken);
    }

    /** The tag of the space that holds an object. */
    public int tagOf(int ref) {
        return Memory.getByte(tags + (ref >>> PAGE_OF_REFERENCE));
    }

    /** Whether some space holds an address. */
    public boolean contains(long address) {
        return address >= AddressSpace.BASE
                && address < AddressSpace.BASE + AddressSpace.SIZE
                && Memory.getByte(tags + FreePages.pageOf(address)) != UNUSED;
    }

    /** Whether the heap is being verified, so that freed memory should be {@linkplain #poison poisoned}. */
    public boolean poisons() {
        return poisons;
    }

    /** If the heap is being verified, overwrites freed memory so that a stale reference to it cannot go unnoticed. */
    public void poison(long address, long bytes) {
        if (poisons) {
            Memory.fill(address, bytes, POISON);
        }
    }

    @Override
    public synchronized void close() {
        pages.close();
        for (Mapping table : sideTables) {
            AddressSpace.unmap(table.address, table.bytes);
        }
        sideTables.clear();
    }

    synchronized int newTag() {
        if (lastTag == Integer.SIZE - 1) {
            throw new IllegalStateException("a heap has at most " + lastTag + " spaces");
        }
        return ++lastTag;
    }

    /** Takes pages out of the program's allowance, or returns 0. */
    synchronized long takeAllowed(long bytes, int tag, boolean zeroed) {
        long address = bytes <= allowance ? take(bytes, tag, zeroed) : 0;
        if (address != 0) {
            allowance -= bytes;
        }
        return address;
    }

    /** Takes pages, or returns 0 if the heap would outgrow its largest size. */
    synchronized long take(long bytes, int tag, boolean zeroed) {
        int first = bytes <= available() ? pages.take((int) (bytes >> FreePages.SHIFT), zeroed) : FreePages.NONE;
        if (first == FreePages.NONE) {
            return 0;
        }
        taken = taken + bytes;
        pages.trim(available());
        long address = FreePages.address(first);
        retag(address, bytes, tag);
        return address;
    }

    synchronized void release(long address, long bytes) {
        retag(address, bytes, UNUSED);
        pages.release(FreePages.pageOf(address), (int) (bytes >> FreePages.SHIFT));
        taken = taken - bytes;
    }

    void retag(long address, long bytes, int tag) {
        Memory.fill(tags + FreePages.pageOf(address), bytes >> FreePages.SHIFT, (byte) tag);
    }

    private record Mapping(long address, long bytes) {}
}
