package vm.gc.toolkit.space;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import vm.api.memory.ObjectLayout;

/** Objects too large to be worth moving, each in pages of its own. */
public final class LargeSpace extends Space {
    /** An object of more bytes than this is large. */
    public static final int THRESHOLD = 24 << 10;

    private final List<Extent> extents = new ArrayList<>();
    private long taken;

    /** The pages of one object. */
    public record Extent(long address, long bytes) {
        public int object() {
            return ObjectLayout.reference(address);
        }
    }

    public LargeSpace(HeapMemory memory) {
        super(memory);
    }

    /** Returns zeroed memory out of the program's allowance, or 0. */
    public long allocate(long bytes) {
        long rounded = HeapMemory.pageAligned(bytes);
        long address = memory.takeAllowed(rounded, tag, true);
        if (address != 0) {
            add(new Extent(address, rounded));
        }
        return address;
    }

    @Override
    public long used() {
        return taken();
    }

    @Override
    public synchronized long taken() {
        return taken;
    }

    @Override
    public void clear(Bitmap bits) {
        for (Extent extent : extents()) {
            bits.putWord(extent.object(), 0);
        }
    }

    public synchronized List<Extent> extents() {
        return new ArrayList<>(extents);
    }

    /** Frees the objects that are not live. */
    public synchronized void sweep(IntPredicate isLive) {
        for (Extent extent : removeAll()) {
            if (isLive.test(extent.object())) {
                add(extent);
            } else {
                memory.poison(extent.address, extent.bytes);
                memory.release(extent.address, extent.bytes);
            }
        }
    }

    /** Takes over all of another space's objects, where they lie. */
    public void absorb(LargeSpace other) {
        for (Extent extent : other.removeAll()) {
            memory.retag(extent.address, extent.bytes, tag);
            add(extent);
        }
    }

    private synchronized void add(Extent extent) {
        extents.add(extent);
        taken += extent.bytes;
    }

    private synchronized List<Extent> removeAll() {
        List<Extent> all = extents();
        extents.clear();
        taken = 0;
        return all;
    }
}
