package vm.bytecode;

import static vm.bytecode.Opcodes.IINC;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import vm.api.classfile.MethodBody;
import vm.api.classfile.MethodBody.ExceptionHandler;

/** Backward data flow: finds the locals that may still be read, before each instruction. */
final class Liveness {
    /** Bit sets by bytecode index. They are never changed, so that instructions can share them. */
    private final long[][] live;

    /** Analyses the instructions at the {@code reachable} indexes. */
    Liveness(MethodBody body, BitSet reachable) {
        long[] none = new long[(body.maxLocals() + Long.SIZE - 1) / Long.SIZE];
        live = new long[body.code().length][];
        Arrays.fill(live, none);
        boolean changed = true;
        while (changed) {
            changed = false;
            for (int bci = reachable.length() - 1; bci >= 0; bci = reachable.previousSetBit(bci - 1)) {
                long[] before = liveBefore(body, bci, none);
                if (!Arrays.equals(before, live[bci])) {
                    live[bci] = before;
                    changed = true;
                }
            }
        }
    }

    boolean isLive(int bci, int slot) {
        return contains(live[bci], slot);
    }

    private long[] liveBefore(MethodBody body, int bci, long[] none) {
        byte[] code = body.code();
        int opcode = Instructions.generalOpcode(code, bci);
        long[] set = Instructions.fallsThrough(opcode) ? live[Instructions.next(code, bci)] : none;
        for (int target : Instructions.targets(code, bci)) {
            set = union(set, live[target]);
        }
        if (Instructions.isStore(opcode)) {
            set = with(set, Instructions.localIndex(code, bci), false);
        } else if (Instructions.isLoad(opcode) || opcode == IINC) {
            set = with(set, Instructions.localIndex(code, bci), true);
        }
        List<ExceptionHandler> handlers = body.handlers();
        for (int i = 0; i < handlers.size(); i++) {
            if (ExceptionHandlers.covers(handlers.get(i), bci)) {
                set = union(set, live[handlers.get(i).target()]);
            }
        }
        return set;
    }

    private static boolean contains(long[] set, int slot) {
        return (set[slot / Long.SIZE] & 1L << slot) != 0;
    }

    private static long[] with(long[] set, int slot, boolean member) {
        if (contains(set, slot) == member) {
            return set;
        }
        long[] result = set.clone();
        result[slot / Long.SIZE] ^= 1L << slot;
        return result;
    }

    private static long[] union(long[] first, long[] second) {
        long[] result = first;
        for (int i = 0; i < first.length; i++) {
            if ((second[i] & ~first[i]) != 0) {
                result = result == first ? first.clone() : result;
                result[i] |= second[i];
            }
        }
        return result;
    }
}
