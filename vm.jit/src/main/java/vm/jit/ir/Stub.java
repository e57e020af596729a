package vm.jit.ir;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import vm.api.model.Kind;

/**
 * The static methods of {@code vm.jit.runtime.Stubs} that compiled code calls. Each takes the node's subject, if it has a
 * type for one, and then the node's inputs. One that is not pure takes the thread next. A slow path takes the same and
 * then the frame's end and site; if it too returns 0, the interpreter does the instruction again.
 */
public enum Stub {
    IS_INSTANCE("isInstance", Kind.INT, true, null),
    CAN_CAST("canCast", Kind.INT, true, null),
    CAN_STORE("canStore", Kind.INT, true, null),
    /** Pure for one receiver, whose class was loaded before the test. */
    STILL_HOLDS("stillHolds", Kind.INT, true, null),
    NEW_INSTANCE("tryNewInstance", Kind.REFERENCE, false, "newInstance"),
    /** For a class with a finalizer, say. */
    NEW_SPECIAL_INSTANCE("tryNewSpecialInstance", Kind.REFERENCE, false, "newSpecialInstance"),
    NEW_ARRAY("tryNewArray", Kind.REFERENCE, false, "newArray"),
    AWAIT_CLASS("isInitialized", Kind.INT, false, "initialize"),
    LOCK("tryLock", Kind.INT, false, "lock"),
    UNLOCK("tryUnlock", Kind.INT, false, "unlock"),
    UNLOCK_METHOD("unlockMethod", Kind.VOID, false, null),
    AFTER_VOLATILE_LOAD("afterVolatileLoad", Kind.VOID, false, null),
    BEFORE_VOLATILE_STORE("beforeVolatileStore", Kind.VOID, false, null),
    AFTER_VOLATILE_STORE("afterVolatileStore", Kind.VOID, false, null);

    private final String method;
    private final Kind result;
    private final boolean isPure;
    private final @Nullable String slowMethod;

    Stub(String method, Kind result, boolean isPure, @Nullable String slowMethod) {
        this.method = method;
        this.result = result;
        this.isPure = isPure;
        this.slowMethod = slowMethod;
    }

    public String method() {
        return method;
    }

    public Kind result() {
        return result;
    }

    public boolean isPure() {
        return isPure;
    }

    public String slowMethod() {
        return Objects.requireNonNull(slowMethod);
    }
}
