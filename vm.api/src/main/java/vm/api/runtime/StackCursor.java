package vm.api.runtime;

import vm.api.model.GuestMethod;

/** Walks a thread's methods from the top down, inlined ones included. It stays good across the thread's own safepoints. */
public interface StackCursor {
    /** Moves to the next method, the first time to the top one. Returns false at the bottom of the stack. */
    boolean next();

    GuestMethod method();

    /** {@link vm.api.engine.FrameLayout#NATIVE_BCI} in a native method. */
    int bci();
}
