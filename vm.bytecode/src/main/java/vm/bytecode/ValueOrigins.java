package vm.bytecode;

import static vm.bytecode.Opcodes.CHECKCAST;

import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;
import vm.api.classfile.ConstantPool;
import vm.api.classfile.MethodBody;
import vm.api.classfile.MethodBody.ExceptionHandler;

/**
 * Finds the instruction that pushed each value on the operand stack. Copies and casts keep a value's origin.
 *
 * <p>Like HotSpot's, this analysis sweeps the code in order and reaches no fixed point, so that both name the same
 * origins. It is fit for messages only.
 */
final class ValueOrigins {
    /** Paths with different origins meet. */
    static final int UNKNOWN = -1;

    /** The origins of the stack's slots, deepest first, and the locals that have been stored to on the way here. */
    private record State(int[] stack, BitSet written) {}

    private final ConstantPool pool;
    private final byte[] code;
    private final @Nullable State[] states;
    private boolean reachedMore;

    /** Analyses as much as it takes to reach the instruction at {@code goal}. */
    ValueOrigins(ConstantPool pool, MethodBody body, int goal) {
        this.pool = pool;
        code = body.code();
        states = new State[code.length];
        states[0] = new State(new int[0], new BitSet());
        for (ExceptionHandler handler : body.handlers()) {
            states[handler.target()] = new State(new int[] {UNKNOWN}, new BitSet());
        }
        do {
            reachedMore = false;
            for (int bci = 0; bci < code.length; bci = Instructions.next(code, bci)) {
                if (bci == goal && states[goal] != null) {
                    return;
                }
                State before = states[bci];
                if (before != null) {
                    flowFrom(bci, before);
                }
            }
        } while (reachedMore);
    }

    /** The origin of the value that lies under {@code slotsAbove} slots before the instruction at {@code bci}. */
    int originOf(int bci, int slotsAbove) {
        State state = states[bci];
        return state == null ? UNKNOWN : state.stack[state.stack.length - 1 - slotsAbove];
    }

    boolean isWritten(int bci, int local) {
        State state = states[bci];
        return local >= Long.SIZE || state == null || state.written.get(local);
    }

    private void flowFrom(int bci, State before) {
        int opcode = Instructions.generalOpcode(code, bci);
        BitSet written = before.written;
        if (Instructions.isStore(opcode)) {
            int local = Instructions.localIndex(code, bci);
            written = (BitSet) written.clone();
            written.set(local, local + Instructions.localKind(opcode).slots());
        }
        int[] stack = opcode == CHECKCAST ? before.stack : stackAfter(bci, opcode, before.stack);
        if (Instructions.fallsThrough(opcode)) {
            flowTo(Instructions.next(code, bci), stack, written);
        }
        for (int target : Instructions.targets(code, bci)) {
            flowTo(target, stack, written);
        }
    }

    private int[] stackAfter(int bci, int opcode, int[] before) {
        int kept = before.length - StackEffects.popped(pool, code, bci);
        if (StackEffects.isShuffle(opcode)) {
            int[] sources = StackEffects.shuffle(opcode);
            int[] after = Arrays.copyOf(before, kept + sources.length);
            for (int i = 0; i < sources.length; i++) {
                after[kept + i] = before[kept + sources[i]];
            }
            return after;
        }
        int[] after = Arrays.copyOf(
                before, kept + StackEffects.pushed(pool, code, bci).slots());
        Arrays.fill(after, kept, after.length, bci);
        return after;
    }

    private void flowTo(int bci, int[] arrivingStack, BitSet arrivingWritten) {
        State known = states[bci];
        int[] stack = arrivingStack.clone();
        BitSet written = (BitSet) arrivingWritten.clone();
        if (known == null) {
            reachedMore = true;
        } else {
            written.or(known.written);
            for (int slot = 0; slot < stack.length; slot++) {
                stack[slot] = stack[slot] == known.stack[slot] ? stack[slot] : UNKNOWN;
            }
        }
        states[bci] = new State(stack, written);
    }
}
