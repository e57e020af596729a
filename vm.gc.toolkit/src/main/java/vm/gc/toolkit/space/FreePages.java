package vm.gc.toolkit.space;

import java.util.BitSet;
import vm.api.memory.AddressSpace;
import vm.api.memory.Memory;

/** Finds runs of pages, lowest first, in chunks that it takes from the address space. Not thread-safe. */
final class FreePages {
    static final int SHIFT = 12;
    static final int NONE = -1;

    private static final int CHUNK_SHIFT = AddressSpace.CHUNK_SHIFT - SHIFT;
    private static final int PER_CHUNK = 1 << CHUNK_SHIFT;
    private static final int LONGEST_HINTED = 32;

    private final BitSet ownedChunks = new BitSet();
    private final BitSet free = new BitSet();

    /** Free pages that have been used: they are resident, and not zero. */
    private final BitSet idle = new BitSet();

    /** For each length, a page below which no free run is that long, unless {@link #lowestFreed} says otherwise. */
    private final int[] searchFrom = new int[LONGEST_HINTED + 1];

    private int lowestFreed = Integer.MAX_VALUE;
    private long idleCount;

    static long address(int page) {
        return AddressSpace.BASE + ((long) page << SHIFT);
    }

    static int pageOf(long address) {
        return (int) ((address - AddressSpace.BASE) >>> SHIFT);
    }

    long top() {
        return address(ownedChunks.length() << CHUNK_SHIFT);
    }

    /** Returns the first page of the run, or {@link #NONE} if the address space is spent. */
    int take(int count, boolean zeroed) {
        int first = find(count);
        if (first == NONE && grow(count)) {
            first = find(count);
        }
        if (first == NONE) {
            return NONE;
        }
        int end = first + count;
        for (int page = first; page < end; page++) {
            if (idle.get(page)) {
                idleCount--;
                if (zeroed) {
                    Memory.fill(address(page), 1 << SHIFT, (byte) 0);
                }
            }
        }
        free.clear(first, end);
        idle.clear(first, end);
        return first;
    }

    void release(int first, int count) {
        idle.set(first, first + count);
        idleCount += count;
        add(first, count);
    }

    /** Gives idle pages back to the system, highest first, until at most that many bytes of them remain. */
    void trim(long keptBytes) {
        long kept = Math.max(0, keptBytes) >> SHIFT;
        while (idleCount > kept) {
            int end = idle.length();
            int first = (int) Math.max(idle.previousClearBit(end - 1) + 1, end - (idleCount - kept));
            idle.clear(first, end);
            idleCount -= end - first;
            AddressSpace.discard(address(first), (long) (end - first) << SHIFT);
            disown((first + PER_CHUNK - 1) >> CHUNK_SHIFT, end >> CHUNK_SHIFT);
        }
    }

    void close() {
        while (!ownedChunks.isEmpty()) {
            int first = ownedChunks.nextSetBit(0);
            disown(first, ownedChunks.nextClearBit(first));
        }
    }

    private void disown(int firstChunk, int endChunk) {
        if (firstChunk < endChunk) {
            ownedChunks.clear(firstChunk, endChunk);
            free.clear(firstChunk << CHUNK_SHIFT, endChunk << CHUNK_SHIFT);
            AddressSpace.release(address(firstChunk << CHUNK_SHIFT), endChunk - firstChunk);
        }
    }

    private boolean grow(int count) {
        int chunks = (count + PER_CHUNK - 1) >> CHUNK_SHIFT;
        long address = AddressSpace.take(chunks);
        if (address == 0) {
            return false;
        }
        int firstChunk = AddressSpace.chunkOf(address);
        ownedChunks.set(firstChunk, firstChunk + chunks);
        add(pageOf(address), chunks << CHUNK_SHIFT);
        return true;
    }

    private void add(int first, int count) {
        free.set(first, first + count);
        lowestFreed = Math.min(lowestFreed, first);
    }

    private int find(int count) {
        if (lowestFreed != Integer.MAX_VALUE) {
            for (int length = 1; length <= LONGEST_HINTED; length++) {
                searchFrom[length] = Math.min(searchFrom[length], Math.max(0, lowestFreed - length));
            }
            lowestFreed = Integer.MAX_VALUE;
        }
        int first = free.nextSetBit(searchFrom[Math.min(count, LONGEST_HINTED)]);
        while (first >= 0) {
            int end = first + 1;
            while (end - first < count && free.get(end)) {
                end++;
            }
            if (end - first == count) {
                break;
            }
            first = free.nextSetBit(end);
        }
        if (count <= LONGEST_HINTED) {
            searchFrom[count] = first < 0 ? Integer.MAX_VALUE : first;
        }
        return first;
    }
}
