package vm.testkit.gc;

import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import vm.api.gc.Cause;

/** One thread's seeded run of allocations and of accesses through every barrier. A few megabytes stay live at most. */
public final class RandomProgram {
    private static final int REGISTERS = 12;
    private static final int TABLE_LENGTH = 600;
    private static final int STEPS_PER_STRESS = 700;
    private static final int STEPS_PER_FULL = 15_000;
    private static final List<Type> REFERENCES = List.of(Type.SOFT, Type.WEAK, Type.FINAL, Type.PHANTOM);

    private final SimulatedHeap heap;
    private final Mutator mutator;
    private final SplittableRandom random;
    private final List<Held> registers;
    private final Held scratch;
    private final Held nothing;

    /** Lives throughout, so that there are old objects which come to refer to new ones. */
    private final Held table;

    public RandomProgram(SimulatedHeap heap, long seed) {
        this.heap = heap;
        mutator = heap.newMutator();
        random = new SplittableRandom(seed);
        registers = Stream.generate(heap::newRoot).limit(REGISTERS).toList();
        scratch = heap.newRoot();
        nothing = heap.newRoot();
        table = mutator.make(Type.OBJECTS, TABLE_LENGTH);
    }

    public void run(int steps) {
        for (int i = 0; i < steps; i++) {
            step();
            if (random.nextInt(STEPS_PER_STRESS) == 0) {
                heap.collect(Cause.STRESS);
            } else if (random.nextInt(STEPS_PER_FULL) == 0) {
                heap.collect(random.nextBoolean() ? Cause.EXPLICIT : Cause.LAST_RESORT);
            }
        }
    }

    private void step() {
        Held holder = random.nextInt(4) == 0 ? table : register();
        int choice = random.nextInt(10);
        if (choice < 3 || holder.isNull() || holder.model().slots.length == 0) {
            allocate();
        } else if (holder.model().type.isReference()) {
            readReferent(holder);
        } else {
            access(holder, random.nextInt(holder.model().slots.length), choice);
        }
    }

    private void access(Held holder, int slot, int choice) {
        switch (choice) {
            case 3, 4 -> mutator.load(holder, slot, register());
            case 5 -> {
                mutator.load(holder, slot, scratch);
                mutator.compareAndExchange(holder, slot, random.nextBoolean() ? scratch : register(), register());
            }
            case 6 -> copyInto(holder, slot);
            case 7 -> moveAway(holder, slot);
            default -> mutator.store(holder, slot, register());
        }
    }

    /** Hides an object from a marker that has seen its new holder but not its old one. */
    private void moveAway(Held holder, int slot) {
        mutator.load(holder, slot, scratch);
        mutator.store(holder, slot, nothing);
        mutator.store(table, random.nextInt(TABLE_LENGTH), scratch);
        mutator.assign(scratch, nothing);
    }

    private void copyInto(Held target, int to) {
        Held other = register();
        Held source = !other.isNull() && other.model().type == Type.OBJECTS ? other : table;
        int sourceLength = source.model().length;
        if (target.model().type == Type.OBJECTS && sourceLength > 0) {
            int from = random.nextInt(sourceLength);
            int most = Math.min(sourceLength - from, target.model().length - to);
            mutator.copy(
                    source, from, target, to, random.nextInt(Math.min(most, random.nextInt(50) == 0 ? 300 : 3) + 1));
        }
    }

    private void readReferent(Held reference) {
        Type type = reference.model().type;
        if (type == Type.SOFT || type == Type.WEAK) {
            mutator.loadReferent(reference, register());
        }
    }

    private void allocate() {
        int choice = random.nextInt(1000);
        if (choice < 60) {
            mutator.allocate(scratch, REFERENCES.get(random.nextInt(REFERENCES.size())), 0);
            mutator.store(scratch, ModelObject.REFERENT, register());
            mutator.assign(register(), scratch);
        } else if (choice < 62) {
            mutator.allocate(register(), Type.OBJECTS, random.nextInt(12_000));
        } else if (choice < 64) {
            mutator.allocate(register(), random.nextBoolean() ? Type.VAST : Type.LONGS, random.nextInt(6000));
        } else if (choice < 120) {
            mutator.allocate(scratch, Type.BYTES, random.nextInt(40_000));
        } else if (choice < 300) {
            mutator.allocate(register(), random.nextBoolean() ? Type.OBJECTS : Type.BYTES, random.nextInt(40));
        } else if (choice < 450) {
            mutator.allocate(
                    register(), List.of(Type.EMPTY, Type.LEAF, Type.WIDE).get(choice % 3), 0);
        } else {
            mutator.allocate(register(), Type.PAIR, 0);
        }
    }

    private Held register() {
        return registers.get(random.nextInt(REGISTERS));
    }
}
