package vm.jit.parse;

import static vm.bytecode.Opcodes.IFEQ;
import static vm.bytecode.Opcodes.IFLE;
import static vm.bytecode.Opcodes.IFNONNULL;
import static vm.bytecode.Opcodes.IFNULL;
import static vm.bytecode.Opcodes.IF_ACMPEQ;
import static vm.bytecode.Opcodes.IF_ICMPEQ;

import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import vm.api.engine.MethodProfile;
import vm.api.model.Kind;
import vm.bytecode.Instructions;
import vm.jit.ir.Block;
import vm.jit.ir.Condition;
import vm.jit.ir.FrameState;
import vm.jit.ir.Node;
import vm.jit.ir.Op;
import vm.jit.ir.Trap;

/** Parses the branches of one activation. A way that the profile has never seen taken becomes an exit. */
final class Branches {
    /** A branch that has run less often than this tells too little. */
    private static final int MIN_COUNT = 16;

    private static final int BACK_EDGES_PER_CALL = 16;

    private final Unit unit;
    private final Builder builder;
    private final Activation at;
    private final MethodProfile profile;

    /** Turns the profile's counts into frequencies. */
    private final double scale;

    Branches(Unit unit, Activation at) {
        this.unit = unit;
        this.builder = unit.builder;
        this.at = at;
        this.profile = at.method.profile();
        // In the root, code outside a long loop is cold however often it runs for each call.
        long runs = profile.invocations + (at.caller == null ? profile.backEdges / BACK_EDGES_PER_CALL : 0);
        this.scale = builder.frequency() / (double) Math.max(1, runs);
    }

    void jump(int target) {
        at.flow.jump(at, target, at.valuesFor(target));
    }

    void conditional(int opcode) {
        Comparison test = popTest(opcode);
        int target = Instructions.branchTarget(at.code, at.bci);
        int next = Instructions.next(at.code, at.bci);
        long[] counts = counts(2);
        if (builder.holds(test)) {
            jump(target);
        } else if (builder.holds(test.opposite())) {
            jump(next);
        } else if (isNeverTaken(counts, 0)) {
            builder.guard(test, Trap.Reason.BRANCH);
            jump(target);
        } else if (isNeverTaken(counts, 1)) {
            builder.guard(test.opposite(), Trap.Reason.BRANCH);
            jump(next);
        } else {
            Path notTaken = builder.split(test, frequency(counts, 1), frequency(counts, 0));
            jump(target);
            builder.resume(notTaken);
            jump(next);
        }
    }

    void multiway() {
        Node key = at.pop();
        if (key.isConstant()) {
            jump(Instructions.caseTarget(at.code, at.bci, Instructions.caseOf(at.code, at.bci, (int) key.bits)));
            return;
        }
        int cases = Instructions.caseCount(at.code, at.bci);
        long[] counts = counts(cases + 1);
        Map<Integer, Double> frequencies = new LinkedHashMap<>();
        for (int way = 0; way <= cases; way++) {
            if (!isNeverTaken(counts, way)) {
                frequencies.merge(Instructions.caseTarget(at.code, at.bci, way), frequency(counts, way), Double::sum);
            }
        }
        FrameState state = builder.replayState();
        int[] keys = new int[cases];
        Arrays.setAll(keys, way -> Instructions.caseKey(at.code, at.bci, way));
        builder.add(Op.SWITCH, Kind.VOID, key).data = keys;
        Path from = builder.suspend();

        // Ways that lead to one place share a block; all that are never taken share the exit's.
        Map<Integer, Block> blocks = new HashMap<>();
        for (int way = 0; way <= cases; way++) {
            int target = Instructions.caseTarget(at.code, at.bci, way);
            Double frequency = frequencies.get(target);
            Block block = blocks.get(frequency == null ? -1 : target);
            if (block != null) {
                from.block.successors.add(block);
                continue;
            }
            builder.resume(builder.fork(from, frequency == null ? 0 : frequency));
            blocks.put(frequency == null ? -1 : target, builder.path().block);
            if (frequency == null) {
                builder.exit(state, at.trap(Trap.Reason.BRANCH));
            } else {
                jump(target);
            }
        }
    }

    private Comparison popTest(int opcode) {
        Node right = at.pop();
        if (opcode == IFNULL || opcode == IFNONNULL) {
            return Comparison.of(Condition.at(opcode - IFNULL), right, builder.zero(Kind.REFERENCE));
        }
        if (opcode <= IFLE) {
            return Comparison.of(Condition.at(opcode - IFEQ), right, builder.integer(0));
        }
        return Comparison.of(Condition.at(opcode - (opcode >= IF_ACMPEQ ? IF_ACMPEQ : IF_ICMPEQ)), at.pop(), right);
    }

    /** A copy of the current branch's counts, followed by their sum. */
    private long[] counts(int ways) {
        long[] live = profile.peekBranch(at.bci);
        long[] counts = live == null ? new long[ways + 1] : Arrays.copyOf(live, ways + 1);
        for (int way = 0; way < ways; way++) {
            counts[ways] += counts[way];
        }
        return counts;
    }

    private boolean isNeverTaken(long[] counts, int way) {
        return counts[way] == 0 && counts[counts.length - 1] >= MIN_COUNT && unit.mayPrune(Trap.Reason.BRANCH);
    }

    private double frequency(long[] counts, int way) {
        int ways = counts.length - 1;
        return counts[ways] == 0 ? builder.frequency() / ways : scale * ((double) counts[way] + 0.1);
    }
}
