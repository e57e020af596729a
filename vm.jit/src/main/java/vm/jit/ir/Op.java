package vm.jit.ir;

/** What a {@link Node} does. Each comment gives the node's inputs, and what its {@code bits} and {@code data} hold. */
public enum Op {
    /** A primitive or null, as slot bits. Belongs to no block. */
    CONSTANT,
    /** A guest object; data is its {@link KnownObject}. Belongs to no block. */
    OBJECT,
    /** An object that was never allocated, in a frame state: its fields' values; data is its {@link VirtualShape}. */
    VIRTUAL,
    /** The argument, or the slot of a neutral frame, whose index is in bits. */
    PARAMETER,
    /** One input for each predecessor. */
    PHI,
    /** The JVM's own operator, whose opcode is in bits. */
    ARITHMETIC,
    /** Slot bits, as a value of the node's kind. */
    FROM_BITS,
    /** The length of an array that is not null. */
    LENGTH,
    /** The class id of an object, and 0 for null. */
    CLASS_ID,
    /** Holder, then index for an array; data is a {@link Location}. */
    LOAD,
    /** Holder, then index for an array, then value; data is a {@link Location}. */
    STORE,
    /** Calls the {@link Stub} in data, with the constant in {@code subject}. Reaches no safepoint. */
    STUB,
    /** Like {@link #STUB}, but a result of 0 leads to the stub's slow path, which is a safepoint. */
    TRY,
    /** A safepoint check. */
    POLL,
    /** Calls the intrinsic in data, which is pure if bits is 1. Gives slot bits. */
    INTRINSIC,
    /** Calls a method, a piece of code, or a selector, which takes a class id before the arguments. */
    CALL,
    /** The pending exception, or null. */
    EXCEPTION,
    SET_EXCEPTION,
    /** Goes on if the {@link Condition} in data holds of its two inputs. Otherwise exits or, with no state, unwinds. */
    GUARD,
    /** Keeps its input reachable up to here. */
    KEEP_ALIVE,
    /** Holds the frame state before a loop, for guards that are hoisted out of it. */
    LOOP_ENTRY,
    /** Copies a reference from its host local to the guest frame. */
    SPILL,
    /** The reverse of {@link #SPILL}. */
    RELOAD,
    JUMP,
    /** To the first successor if the {@link Condition} in data holds of its two inputs, and else to the second. */
    BRANCH,
    /** Data holds the ascending keys, one for each successor but the last, which is the default. */
    SWITCH,
    RESULT,
    /** Returns with an exception pending. */
    UNWIND,
    /** Leaves for the interpreter. */
    EXIT
}
