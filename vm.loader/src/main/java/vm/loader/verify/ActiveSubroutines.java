package vm.loader.verify;

import java.util.BitSet;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The subroutines that a point of the code is inside, innermost first, with the locals that each has used. Immutable. */
final class ActiveSubroutines {
    static final ActiveSubroutines NONE = new ActiveSubroutines(-1, new BitSet(), null);

    private final int entry;
    private final BitSet used;
    private final @Nullable ActiveSubroutines outer;

    private ActiveSubroutines(int entry, BitSet used, @Nullable ActiveSubroutines outer) {
        this.entry = entry;
        this.used = used;
        this.outer = outer;
    }

    ActiveSubroutines entering(int subroutine) {
        return new ActiveSubroutines(subroutine, new BitSet(), this);
    }

    /** The part of this list that starts with a subroutine; {@link #NONE} if it is not active. */
    ActiveSubroutines from(int subroutine) {
        return outer == null || entry == subroutine ? this : outer.from(subroutine);
    }

    boolean contains(int subroutine) {
        return from(subroutine) != NONE;
    }

    /** All but the innermost. */
    ActiveSubroutines outer() {
        return Objects.requireNonNull(outer);
    }

    /** Whether the innermost has read or written a local. */
    boolean hasUsed(int slot) {
        return used.get(slot);
    }

    ActiveSubroutines using(int slot) {
        if (outer == null) {
            return this;
        }
        BitSet more = new BitSet();
        more.set(slot);
        return with(more, outer.using(slot));
    }

    /** The subroutines that both lists have. Returns this very list if that changes nothing. */
    ActiveSubroutines merge(ActiveSubroutines other) {
        if (outer == null) {
            return this;
        }
        ActiveSubroutines same = other.from(entry);
        return same == NONE ? outer.merge(other) : with(same.used, outer.merge(same.outer()));
    }

    private ActiveSubroutines with(BitSet alsoUsed, ActiveSubroutines newOuter) {
        BitSet union = (BitSet) used.clone();
        union.or(alsoUsed);
        return newOuter == outer && union.equals(used) ? this : new ActiveSubroutines(entry, union, newOuter);
    }
}
