package vm.jit.ir;

import vm.api.model.GuestMethod;

/** A bet that compiled code makes about one instruction. Once it has been lost it is not made again. */
public record Trap(GuestMethod method, int bci, Reason reason) {
    /** What was not expected. */
    public enum Reason {
        /** The instruction has not been resolved, or its class has not been initialised. */
        UNREACHED,
        BRANCH,
        /** A null, bounds, cast, store or division check fails. */
        CHECK,
        RECEIVER,
        /** A class that was loaded later overrides the method. */
        HIERARCHY,
        /** A call throws, where there is a handler or a lock. */
        EXCEPTION,
        /** An intrinsic declines. */
        DECLINED,
        /** A guard that was moved out of the loop fails. */
        HOISTED
    }
}
