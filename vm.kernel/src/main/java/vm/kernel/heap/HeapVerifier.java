package vm.kernel.heap;

import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;
import vm.api.gc.Barriers;
import vm.api.gc.Collector;
import vm.api.gc.Shape;
import vm.api.gc.World;
import vm.api.memory.AddressSpace;
import vm.api.memory.Memory;
import vm.api.memory.ObjectLayout;

/** {@code --verify-heap}: follows every reference from the roots, and checks that each leads to an object. */
final class HeapVerifier {
    private static final int REFS_PER_CHUNK = AddressSpace.CHUNK_SIZE / ObjectLayout.ALIGNMENT;

    private final World world;
    private final Collector collector;
    private final Barriers barriers;
    private final BitSet touchedChunks = new BitSet();
    private final long[] @Nullable [] seen = new long[AddressSpace.CHUNK_COUNT][];
    private @Nullable Shape[] shapes = new Shape[0];
    private int[] work = new int[1024];
    private int workSize;
    private @Nullable String problem;
    private Pass pass = Pass.CHECK;
    /** A fingerprint of each reference's target, in the order of the walk. */
    private int[] prints = new int[1024];

    private int edges;

    private enum Pass {
        CHECK,
        RECORD,
        COMPARE
    }

    HeapVerifier(World world, Collector collector) {
        this.world = world;
        this.collector = collector;
        this.barriers = collector.barriers();
    }

    /** Describes the first fault, if there is one. */
    @Nullable
    String findProblem(boolean afterCollection) {
        pass = Pass.CHECK;
        shapes = world.shapes().byClassId();
        world.roots().visitAll(ref -> {
            reach(ref, null, 0);
            return ref;
        });
        drain();
        if (problem == null) {
            compareGraphs(afterCollection);
        }
        return problem;
    }

    /**
     * What the threads reach, short of Reference objects, is the same graph before and after a pause. This finds a lost
     * object even if another has slid into its place.
     */
    private void compareGraphs(boolean afterCollection) {
        pass = afterCollection ? Pass.COMPARE : Pass.RECORD;
        edges = 0;
        ((KernelRoots) world.roots()).visitThreads(ref -> {
            reach(ref, null, 0);
            return ref;
        });
        drain();
    }

    private void drain() {
        while (workSize > 0 && problem == null) {
            scan(work[--workSize]);
        }
        for (int chunk = touchedChunks.nextSetBit(0); chunk >= 0; chunk = touchedChunks.nextSetBit(chunk + 1)) {
            seen[chunk] = null;
        }
        touchedChunks.clear();
    }

    private void followEdge(int ref, @Nullable Shape holder, int offset) {
        boolean isNew = ref != 0 && markSeen(ref);
        int hash = ref == 0 ? 0 : Memory.getInt(ObjectLayout.address(ref) + ObjectLayout.HASH_OFFSET);
        int print = ref == 0 ? 0 : 31 * hash + 2 * ObjectLayout.classId(ref) + (isNew ? 1 : 0);
        if (edges == prints.length) {
            prints = Arrays.copyOf(prints, 2 * edges);
        }
        if (pass == Pass.COMPARE && prints[edges] != print) {
            problem = describe(holder, offset) + " refers to another object than before, or its identity hash is lost";
        }
        prints[edges++] = print;
        if (isNew && world.shapes().of(ref).strength == Shape.Strength.STRONG) {
            push(ref);
        }
    }

    private static String describe(@Nullable Shape holder, int offset) {
        return holder == null ? "a root" : holder.name + "." + holder.slotName(offset);
    }

    private void scan(int holder) {
        Shape shape = world.shapes().of(holder);
        long address = ObjectLayout.address(holder);
        if (shape.isReferenceArray) {
            for (int i = 0, length = ObjectLayout.length(holder); i < length; i++) {
                long slot = ObjectLayout.element(holder, i, 2);
                reach(barriers.load(holder, slot), shape, (int) (slot - address));
            }
        }
        for (int offset : shape.referenceOffsets) {
            reach(barriers.load(holder, address + offset), shape, offset);
        }
        if (shape.strength != Shape.Strength.STRONG) {
            int offset = world.referenceObjects().referentOffset();
            reach(barriers.load(holder, address + offset), shape, offset);
        }
    }

    private void reach(int ref, @Nullable Shape holder, int offset) {
        if (pass != Pass.CHECK && problem == null) {
            followEdge(ref, holder, offset);
            return;
        }
        if (ref == 0 || problem != null || !markSeen(ref)) {
            return;
        }
        boolean inHeap = collector.contains(ObjectLayout.address(ref));
        int id = inHeap ? ObjectLayout.classId(ref) : 0;
        if (id < shapes.length && shapes[id] != null) {
            push(ref);
        } else {
            problem = describe(holder, offset) + " refers to 0x"
                    + Long.toHexString(ObjectLayout.address(ref))
                    + (inHeap ? ", where there is no object" : ", which is in memory that the collector has freed");
        }
    }

    private void push(int value) {
        if (workSize == work.length) {
            work = Arrays.copyOf(work, 2 * workSize);
        }
        work[workSize++] = value;
    }

    private boolean markSeen(int ref) {
        int chunk = Integer.divideUnsigned(ref, REFS_PER_CHUNK);
        long[] bits = seen[chunk];
        if (bits == null) {
            bits = seen[chunk] = new long[REFS_PER_CHUNK / Long.SIZE];
            touchedChunks.set(chunk);
        }
        int word = (ref & (REFS_PER_CHUNK - 1)) / Long.SIZE;
        long before = bits[word];
        bits[word] = before | 1L << ref;
        return bits[word] != before;
    }
}
