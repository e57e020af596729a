package vm.gc.toolkit.trace;

import java.util.List;
import vm.api.gc.ReferenceObjects;
import vm.api.gc.Shape.Strength;
import vm.api.memory.Memory;
import vm.api.memory.ObjectLayout;

/** The rules of {@code java.lang.ref}, for one trace: which referents wait until it ends, and what happens then. */
final class References {
    private final ReferenceObjects library;
    private final int referentOffset;
    private final long softDeadline;

    /** Once finalizable objects are being kept alive, all that they refer to must stay as it is. */
    private boolean discovering = true;

    References(ReferenceObjects library, long softDeadline) {
        this.library = library;
        this.referentOffset = library.referentOffset();
        this.softDeadline = softDeadline;
    }

    long referentSlot(long object) {
        return object + referentOffset;
    }

    /** Deals with the referent of a live {@code Reference}: visits it now, or notes it for {@link #settle}. */
    void discover(Tracer tracer, int reference, Strength strength) {
        long object = ObjectLayout.address(reference);
        int referent = tracer.load(referentSlot(object));
        if (referent == ObjectLayout.NULL) {
            return;
        }
        if (discovering && mayLetGo(tracer, object, strength) && tracer.survivor(referent) == ObjectLayout.NULL) {
            tracer.discovered.push((long) strength.ordinal() << Integer.SIZE | Integer.toUnsignedLong(reference));
        } else {
            tracer.visit(referentSlot(object));
        }
    }

    /** With all strongly reachable objects traced, settles each kind of reference from the strongest down. */
    void settle(List<Tracer> tracers, Runnable traceOnward) {
        Tracer leader = tracers.getFirst();
        discovering = false;
        clear(leader, unreached(tracers, Strength.SOFT));
        clear(leader, unreached(tracers, Strength.WEAK));
        LongStack finalizable = unreached(tracers, Strength.FINAL);
        if (finalizable.size() > 0) {
            keepForFinalization(leader, finalizable);
            traceOnward.run();
        }
        clear(leader, unreached(tracers, Strength.PHANTOM));
    }

    private boolean mayLetGo(Tracer tracer, long object, Strength strength) {
        if (strength == Strength.SOFT) {
            return Memory.getLong(object + library.timestampOffset()) < softDeadline;
        }
        return strength != Strength.FINAL || tracer.load(object + library.nextOffset()) == ObjectLayout.NULL;
    }

    /** Returns the references of one strength whose referents are not live, and corrects the others. */
    private LongStack unreached(List<Tracer> tracers, Strength strength) {
        Tracer leader = tracers.getFirst();
        LongStack found = new LongStack();
        for (Tracer tracer : tracers) {
            for (int i = 0; i < tracer.discovered.size(); i++) {
                long entry = tracer.discovered.get(i);
                int reference = (int) entry;
                if (entry >>> Integer.SIZE == strength.ordinal() && isUnreached(leader, reference)) {
                    found.push(reference);
                }
            }
        }
        return found;
    }

    private boolean isUnreached(Tracer tracer, int reference) {
        long slot = referentSlot(ObjectLayout.address(reference));
        int referent = tracer.load(slot);
        // The program may have cleared it between the pauses of an incremental trace.
        if (referent != ObjectLayout.NULL && tracer.survivor(referent) == ObjectLayout.NULL) {
            return true;
        }
        tracer.visit(slot);
        return false;
    }

    private void clear(Tracer tracer, LongStack references) {
        for (int i = 0; i < references.size(); i++) {
            int reference = (int) references.get(i);
            tracer.store(referentSlot(ObjectLayout.address(reference)), ObjectLayout.NULL);
            library.enqueue(reference);
        }
    }

    private void keepForFinalization(Tracer tracer, LongStack references) {
        for (int i = 0; i < references.size(); i++) {
            int reference = (int) references.get(i);
            long object = ObjectLayout.address(reference);
            tracer.visit(referentSlot(object));
            tracer.store(object + library.nextOffset(), reference);
            library.enqueue(reference);
        }
    }
}
