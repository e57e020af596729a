package vm.gc.toolkit.trace;

import vm.api.memory.Memory;
import vm.api.memory.ObjectLayout;
import vm.gc.toolkit.space.Buffer;
import vm.gc.toolkit.space.BumpSpace;
import vm.gc.toolkit.space.HeapMemory;
import vm.gc.toolkit.space.LargeSpace;

/**
 * Keeps objects alive by copying them, as one thread of an {@link Evacuation}. The original's header then has a type word
 * of 0, and the new reference in place of the hash.
 */
public class Evacuator extends Tracer {
    /** In the header of a live object that stays where it is, until the evacuation ends. */
    private static final int KEPT = 1 << ObjectLayout.COLLECTOR_SHIFT;

    private static final int FORWARDED = 0;

    final LongStack kept = new LongStack();
    long bytesCopied;

    private final HeapMemory memory;
    private final int condemned;
    private final BumpSpace target;
    private final Buffer buffer = new Buffer();
    private boolean targetIsFull;

    public Evacuator(Evacuation evacuation, BumpSpace target) {
        super(evacuation.trace);
        this.memory = evacuation.memory;
        this.condemned = evacuation.condemned;
        this.target = target;
    }

    static void unkeep(long object) {
        Memory.putInt(object, Memory.getInt(object) & ~KEPT);
    }

    @Override
    public int update(int ref) {
        return isCondemned(ref) ? evacuate(ref) : ref;
    }

    @Override
    public final int survivor(int ref) {
        return isCondemned(ref) ? claimedPlace(ref, Memory.getLong(ObjectLayout.address(ref))) : ref;
    }

    /** Finds room for the copy of an object with this first word, or returns 0. Another thread's copy may yet win. */
    protected long place(int typeWord, int bytes) {
        long address = targetIsFull ? 0 : target.takeForCopy(buffer, bytes);
        if (address == 0) {
            targetIsFull = true;
        }
        return address;
    }

    /** Is told that the copy in the latest {@link #place} has become the object. */
    protected void moved(long copy, int typeWord, int bytes) {}

    /** Gives up this thread's buffers, when the trace has ended. */
    protected void finish() {
        target.retire(buffer);
    }

    private boolean isCondemned(int ref) {
        return (condemned >>> memory.tagOf(ref) & 1) != 0;
    }

    /** Where an object with this header lives on, or 0 if no thread has claimed it. */
    private static int claimedPlace(int ref, long header) {
        if ((int) header == FORWARDED) {
            return (int) (header >>> Integer.SIZE);
        }
        return (header & KEPT) != 0 ? ref : ObjectLayout.NULL;
    }

    private int evacuate(int ref) {
        long object = ObjectLayout.address(ref);
        long header = Memory.getLong(object);
        int claimed = claimedPlace(ref, header);
        if (claimed != ObjectLayout.NULL) {
            return claimed;
        }
        long bytes = shape((int) header).sizeAt(object);
        long copy = bytes > LargeSpace.THRESHOLD ? 0 : place((int) header, (int) bytes);
        if (copy == 0) {
            return keep(ref, header);
        }
        int newRef = ObjectLayout.reference(copy);
        if (!claim(object, header, (long) newRef << Integer.SIZE | FORWARDED)) {
            return claimedPlace(ref, Memory.getLongVolatile(object));
        }
        Memory.putLong(copy, header);
        Words.copy(object + Long.BYTES, copy + Long.BYTES, bytes - Long.BYTES);
        moved(copy, (int) header, (int) bytes);
        bytesCopied += bytes;
        push(newRef);
        return newRef;
    }

    private int keep(int ref, long header) {
        long object = ObjectLayout.address(ref);
        if (!claim(object, header, header | KEPT)) {
            return claimedPlace(ref, Memory.getLongVolatile(object));
        }
        kept.push(ref);
        push(ref);
        return ref;
    }

    private boolean claim(long object, long header, long claimedHeader) {
        if (isShared()) {
            return Memory.compareAndSetLong(object, header, claimedHeader);
        }
        Memory.putLong(object, claimedHeader);
        return true;
    }
}
