package vm.gc.generational;

import vm.api.gc.Cause;
import vm.api.gc.World;
import vm.gc.toolkit.space.BumpSpace;
import vm.gc.toolkit.space.HeapMemory;
import vm.gc.toolkit.space.HeapSize;

/**
 * Decides how large the generations are, when objects are promoted and when the whole heap is collected. It goes by
 * bytes and never by the clock, so a run that allocates alike collects alike.
 */
final class Policy {
    private static final int HEAP_PER_YOUNG = 3;
    private static final long LARGEST_GROWN_YOUNG = 512 << 20;

    /** The young generation grows while more than this share of eden survives. */
    private static final int EDEN_PER_SURVIVOR = 32;

    private final HeapMemory memory;
    private final HeapSize size;
    private final Payoff payoff = new Payoff();
    private final boolean maySkipYoung;
    private final int survivorRatio;
    private final int maxTenuring;
    private final long leastYoung;
    private final long mostYoung;

    private volatile long young;
    private volatile long eden;
    private int tenuringAge;
    private long expectedSurvivors;
    private long oldAfterFull;

    Policy(World world, HeapMemory memory) {
        this.memory = memory;
        size = new HeapSize(world, memory);
        survivorRatio = world.options().get(GenerationalOptions.SURVIVOR_RATIO);
        maxTenuring = world.options().get(GenerationalOptions.MAX_TENURING);
        maySkipYoung = world.options().get(GenerationalOptions.SKIP_YOUNG);
        long chosen = Math.min(world.options().get(GenerationalOptions.YOUNG_SIZE), memory.max());
        leastYoung = chosen != 0 ? chosen : size.capacity() / HEAP_PER_YOUNG;
        mostYoung = chosen != 0
                ? chosen
                : Math.max(leastYoung, Math.min(LARGEST_GROWN_YOUNG, memory.max() / HEAP_PER_YOUNG));
        young = leastYoung;
        tenuringAge = maxTenuring;
        afterFull(Cause.EXPLICIT, 0, 0);
    }

    long capacity() {
        return size.capacity();
    }

    long edenSize() {
        return eden;
    }

    long survivorSize() {
        return young / (survivorRatio + 2);
    }

    /** Objects that have survived this many young collections are promoted by the next. */
    int tenuringAge() {
        return tenuringAge;
    }

    /** Whether the old generation has grown far into eden's room, or the survivors are unlikely to find any. */
    boolean wantsFull(long old) {
        long roomAfterFull = size.capacity() - oldAfterFull;
        return payoff.skipsYoung()
                || size.capacity() - old < Math.min(young, roomAfterFull) / 2
                || Math.min(expectedSurvivors, memory.taken() - old) > memory.available();
    }

    /**
     * Learns from a young collection.
     *
     * @param bytesByAge the bytes that stayed young, by the age that they had before
     */
    @SuppressWarnings("NonAtomicVolatileUpdate") // only the thread that collects writes
    void afterYoung(long edenUsed, long copied, long[] bytesByAge, long wanted) {
        payoff.note(edenUsed, copied);
        expectedSurvivors = Math.max(copied, (expectedSurvivors + copied) / 2);
        if (edenUsed > eden / 2 && copied > edenUsed / EDEN_PER_SURVIVOR && young < mostYoung) {
            long growth = Math.min(young, mostYoung - young);
            young = young + growth;
            size.resize(size.capacity() + growth);
        }
        tenuringAge = ageThatFills(bytesByAge, survivorSize() / 2);
        allowEden(wanted);
    }

    /** Fits the heap to what is live. When the program asked for the collection, the young generation shrinks too. */
    void afterFull(Cause cause, long edenUsed, long wanted) {
        if (cause == Cause.EXPLICIT) {
            young = leastYoung;
        }
        oldAfterFull = memory.taken();
        expectedSurvivors -= expectedSurvivors / 4; // Or one bad guess could rule out young collections for good.
        if (maySkipYoung && cause == Cause.ALLOCATION && size.capacity() == memory.max()) {
            payoff.note(edenUsed, 0);
            payoff.judge(oldAfterFull, memory.available());
        } else {
            payoff.forget();
        }
        size.fit(oldAfterFull, young + Math.max(oldAfterFull, HeapMemory.roomFor(wanted)));
        allowEden(wanted);
    }

    private int ageThatFills(long[] bytesByAge, long room) {
        long total = 0;
        for (int age = 1; age < maxTenuring; age++) {
            total += bytesByAge[age - 1];
            if (total > room) {
                return age;
            }
        }
        return maxTenuring;
    }

    /** Eden has its share of the young generation, or less if its survivors would then find no room in the heap. */
    private void allowEden(long wanted) {
        long free = Math.max(0, size.capacity() - memory.taken());
        long reserve = Math.min(free / 2, expectedSurvivors + expectedSurvivors / 4 + 2 * BumpSpace.BLOCK_SIZE);
        long allowed = payoff.skipsYoung() ? free : Math.min(young - 2 * survivorSize(), free - reserve);
        eden = Math.min(memory.available(), Math.max(allowed, HeapMemory.roomFor(wanted)));
        memory.allow(eden);
    }
}
