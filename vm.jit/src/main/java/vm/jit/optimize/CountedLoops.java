package vm.jit.optimize;

import static vm.bytecode.Opcodes.IADD;

import org.jspecify.annotations.Nullable;
import vm.jit.ir.Block;
import vm.jit.ir.Condition;
import vm.jit.ir.Loop;
import vm.jit.ir.Node;
import vm.jit.ir.Op;

/** Drops the safepoint checks of innermost loops that make no calls and are bound to end within 2^32 trips. */
final class CountedLoops {
    private CountedLoops() {}

    static void removePolls(Loop loop) {
        if (isInnermost(loop) && !loop.has(Op.CALL) && !loop.has(Op.TRY) && isBounded(loop)) {
            for (Block latch : loop.latches) {
                latch.nodes.removeIf(node -> node.op == Op.POLL);
            }
        }
    }

    private static boolean isInnermost(Loop loop) {
        for (Block block : loop.blocks) {
            for (Block successor : block.successors) {
                if (successor.order <= block.order && loop.contains(successor) && !successor.equals(loop.header)) {
                    return false;
                }
            }
        }
        return true;
    }

    private static boolean isBounded(Loop loop) {
        for (Block block : loop.blocks) {
            for (Node node : block.nodes) {
                Condition staying = conditionForStaying(loop, block, node);
                if (staying != null
                        && bounds(loop, staying, node.inputs[0], node.inputs[1])
                        && loop.alwaysPasses(block)) {
                    return true;
                }
            }
        }
        return false;
    }

    private static @Nullable Condition conditionForStaying(Loop loop, Block block, Node node) {
        if (node.op == Op.GUARD || (node.op == Op.BRANCH && !loop.contains(block.successors.getLast()))) {
            return node.data(Condition.class);
        }
        return node.op == Op.BRANCH && !loop.contains(block.successors.getFirst())
                ? node.data(Condition.class).opposite()
                : null;
    }

    /** Whether the counter is bound to meet a value that fails the test, however it overflows. */
    private static boolean bounds(Loop loop, Condition staying, Node left, Node right) {
        long step = stepOf(loop, left);
        return switch (staying) {
            case IN_BOUNDS -> step != 0;
            case LESS -> Math.abs(step) == 1 || Math.abs(stepOf(loop, right)) == 1;
            case GREATER -> bounds(loop, Condition.LESS, right, left);
            case GREATER_OR_EQUAL -> step < 0 && right.isConstant(0);
            default -> false;
        };
    }

    /** What each trip adds to an int, or 0 if that is not a constant. */
    private static long stepOf(Loop loop, Node value) {
        Node counter = value.isArithmetic(IADD) && value.inputs[1].isConstant() ? value.inputs[0] : value;
        if (counter.op != Op.PHI || !loop.header.equals(counter.block)) {
            return 0;
        }
        long step = 0;
        for (Block latch : loop.latches) {
            Node next = counter.inputs[loop.header.predecessors.indexOf(latch)];
            if (!next.isArithmetic(IADD)
                    || !next.inputs[0].equals(counter)
                    || !next.inputs[1].isConstant()
                    || (step != 0 && step != next.inputs[1].bits)) {
                return 0;
            }
            step = next.inputs[1].bits;
        }
        return step;
    }
}
