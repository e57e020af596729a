package vm.api.engine;

import vm.api.model.GuestMethod;

/**
 * The fact that all loaded classes select the same method for some virtual call. When a class that breaks it is defined,
 * {@link #holds} turns false, and every thread passes a safepoint before an object of that class can exist. So compiled
 * code that tests the field at the call, or at any point since its last safepoint check or call, is always right.
 */
public final class Assumption {
    public final GuestMethod target;

    /** Only the kernel writes this. */
    public boolean holds = true;

    public Assumption(GuestMethod target) {
        this.target = target;
    }
}
