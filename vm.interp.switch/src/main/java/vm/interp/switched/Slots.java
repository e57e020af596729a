package vm.interp.switched;

import static vm.bytecode.Opcodes.DUP;
import static vm.bytecode.Opcodes.DUP2;
import static vm.bytecode.Opcodes.SWAP;

import vm.api.engine.Frames;
import vm.api.memory.Memory;

/**
 * Distances in a frame, in slots: the top of the stack is at {@code sp - ONE}. A {@code long} or {@code double} lies in
 * the first of its two slots. Any other value is the low half of its slot, and the high half may hold anything.
 */
final class Slots {
    static final long ONE = Frames.SLOT;
    static final long TWO = 2 * ONE;
    static final long THREE = 3 * ONE;
    static final long FOUR = 4 * ONE;

    private Slots() {}

    /** Carries out {@code swap} or a form of {@code dup}, and returns the new {@code sp}. */
    static long shuffle(int opcode, long sp) {
        if (opcode == SWAP) {
            long top = Memory.getLong(sp - ONE);
            Memory.putLong(sp - ONE, Memory.getLong(sp - TWO));
            Memory.putLong(sp - TWO, top);
            return sp;
        }
        long copied = opcode >= DUP2 ? TWO : ONE;
        long skipped = (opcode - (opcode >= DUP2 ? DUP2 : DUP)) * ONE;
        long bottom = sp - copied - skipped;
        for (long slot = sp - ONE; slot >= bottom; slot -= ONE) {
            Memory.putLong(slot + copied, Memory.getLong(slot));
        }
        for (long offset = 0; offset < copied; offset += ONE) {
            Memory.putLong(bottom + offset, Memory.getLong(sp + offset));
        }
        return sp + copied;
    }
}
