package vm.api.gc;

import java.util.function.IntPredicate;

/**
 * The references that the VM holds outside the heap. There are three sorts: <em>strong</em> ones (stacks, handles, the
 * constants of classes that never unload); those of <em>unloadable classes</em>, which count only while the class can be
 * reached; and <em>weak</em> ones (interned strings). Each method visits a root at most once, on the calling thread.
 *
 * <p>A collection of the whole heap calls {@link #visitStrong}; traces; alternates {@link #visitReachedClasses} and
 * tracing until there is nothing new, and again whenever it keeps more alive (soft referents, finalizable objects); and
 * ends with {@link #sweepWeak}. A collection of young objects calls {@link #visitRecent} alone.
 */
public interface Roots {
    /** Starts a trace of the whole heap: resets {@link Shape#reached}, and visits the strong roots. */
    void visitStrong(ReferenceUpdater updater);

    /**
     * Visits the roots of classes that have become reachable since the last call: through a loader or mirror for which
     * {@code isLive} holds, or a shape that is marked as reached.
     *
     * @return whether there were any
     */
    boolean visitReachedClasses(IntPredicate isLive, ReferenceUpdater updater);

    /**
     * Ends a trace of the whole heap. Updates the weak roots, dropping those for which {@code survivor} returns 0, and
     * unloads the classes that were not reached. Their shapes are gone, so dead objects can no longer be sized.
     */
    void sweepWeak(ReferenceUpdater survivor);

    /** Visits every root of every sort: for the pass of a compaction that adjusts references, say. */
    void visitAll(ReferenceUpdater updater);

    /**
     * Visits every root of every sort that may refer to a young object. A constant root for whose updated reference
     * {@code isOld} holds is not visited by this method again, so an old object must never become young.
     */
    void visitRecent(ReferenceUpdater updater, IntPredicate isOld);
}
