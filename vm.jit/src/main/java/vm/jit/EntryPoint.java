package vm.jit;

import org.jspecify.annotations.Nullable;
import vm.api.engine.Code;
import vm.api.model.GuestMethod;

/**
 * A method's start or one of its loops, and the compiled code for it. Code whose bets fail is never wrong, only slow, so
 * it stays in use until its successor is ready.
 */
final class EntryPoint {
    /** The bytecode index that stands for a call of the method. */
    static final int METHOD = -1;

    /** Exits that are put up with. Meanwhile the interpreter profiles the new paths, and other bets may fail too. */
    private static final int TOLERATED_EXITS = 24;

    /** Old code is dear to replace, since the host must compile it and its callers again, so it earns more exits. */
    private static final long NANOS_PER_EARNED_EXIT = 20_000_000;

    private static final int MAX_EARNED_EXITS = 2000;
    private static final int SPECULATIVE_VERSIONS = 6;
    private static final int MAX_VERSIONS = 12;

    final GuestMethod method;
    final int bci;
    private volatile @Nullable Code loopCode;
    private int versions;
    private int exits;
    private boolean isQueued;

    EntryPoint(GuestMethod method, int bci) {
        this.method = method;
        this.bci = bci;
    }

    boolean isLoop() {
        return bci != METHOD;
    }

    @Nullable
    Code loopCode() {
        return loopCode;
    }

    synchronized boolean isQueued() {
        return isQueued;
    }

    /** How many compilations have ended, with or without code. */
    synchronized int versions() {
        return versions;
    }

    synchronized boolean maySpeculate() {
        return versions < SPECULATIVE_VERSIONS;
    }

    /** Returns whether the caller should queue the first compilation. */
    synchronized boolean requestFirst() {
        if (isQueued || versions > 0) {
            return false;
        }
        isQueued = true;
        return true;
    }

    /** Counts an exit from the code of some version, and returns whether the caller should queue another. */
    synchronized boolean requestAfterExit(int version, long ageNanos) {
        if (isQueued || version + 1 != versions || versions == MAX_VERSIONS) {
            return false;
        }
        long earned = Math.min(ageNanos / NANOS_PER_EARNED_EXIT, MAX_EARNED_EXITS);
        // A loop's code may be entered seldom and run long, so each of its exits matters.
        isQueued = ++exits >= earned + (isLoop() ? 2 : TOLERATED_EXITS);
        return isQueued;
    }

    /** Ends a compilation. Null leaves the method to the interpreter for good. */
    synchronized void install(@Nullable Code code) {
        isQueued = false;
        exits = 0;
        versions = code == null ? MAX_VERSIONS : versions + 1;
        if (isLoop()) {
            loopCode = code;
        } else {
            method.code = code == null ? method.baseCode() : code;
        }
    }

    @Override
    public String toString() {
        return (isLoop() ? "% " : "  ") + method.owner() + "::" + method.name() + (isLoop() ? " @ " + bci : "") + " ("
                + method.body().code().length + " bytes)";
    }
}
