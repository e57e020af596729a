package vm.testkit.collectors;

import java.util.Set;
import java.util.stream.IntStream;
import vm.api.gc.Barriers;
import vm.api.gc.ReferenceUpdater;
import vm.api.memory.Memory;
import vm.api.memory.ObjectLayout;

/** The snapshot-at-the-beginning barrier: while marking goes on, notes each reference that the program overwrites. */
final class SnapshotLog implements Barriers {
    private IntStream.Builder noted = IntStream.builder();

    /** Changes only during a pause. */
    private boolean marking;

    @Override
    public Set<Need> needs() {
        return Set.of(Need.STORE);
    }

    /** A referent was no part of the snapshot, but the program may now store it where the marker has been. */
    @Override
    public int loadReferent(int holder, long slot) {
        return note(Memory.getInt(slot));
    }

    @Override
    public void store(int holder, long slot, int value) {
        note(Memory.getInt(slot));
        Memory.putInt(slot, value);
    }

    @Override
    public int compareAndExchange(int holder, long slot, int expected, int value) {
        return note(Memory.compareAndExchangeInt(slot, expected, value));
    }

    @Override
    public void copy(int source, long from, int target, long to, int count) {
        for (long i = 0; marking && i < count; i++) {
            note(Memory.getInt(to + i * ObjectLayout.REFERENCE_SIZE));
        }
        Barriers.super.copy(source, from, target, to, count);
    }

    /** Has the marker keep an object, and returns it. */
    int note(int ref) {
        if (marking && ref != ObjectLayout.NULL) {
            synchronized (this) {
                noted.add(ref);
            }
        }
        return ref;
    }

    /** Empties the log, and turns it on or off. */
    synchronized void reset(boolean isMarking) {
        marking = isMarking;
        noted = IntStream.builder();
    }

    synchronized void drainTo(ReferenceUpdater marker) {
        noted.build().forEach(marker::update);
        reset(true);
    }
}
