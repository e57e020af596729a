package vm.jit.optimize;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import vm.jit.ir.Block;
import vm.jit.ir.Condition;
import vm.jit.ir.FrameState;
import vm.jit.ir.Location;
import vm.jit.ir.Loop;
import vm.jit.ir.Node;
import vm.jit.ir.Op;
import vm.jit.ir.Stub;
import vm.jit.ir.Trap;

/**
 * Moves the checks, loads and arithmetic that do not change in a loop to before it. The host cannot: to it, all guest
 * memory is one place. A hoisted guard exits to the start of the loop, so it may fail where the original would not have.
 */
final class Hoisting {
    private final Loop loop;
    private final Block preheader;
    private final FrameState entryState;
    private final Trap trap;
    private final boolean movesGuards;
    private final Set<Object> writtenLocations = new HashSet<>();
    private boolean writesAnything;
    private boolean hasCalls;
    private boolean movesElements = true;

    /** Values that a test left in the loop has looked at. What is done with them afterwards may rely on that test. */
    private final BitSet tested = new BitSet();

    private Hoisting(Loop loop, Block preheader, FrameState entryState, Predicate<Trap> mayBet) {
        this.loop = loop;
        this.preheader = preheader;
        this.entryState = entryState;
        this.trap = new Trap(entryState.position.method(), entryState.position.bci(), Trap.Reason.HOISTED);
        this.movesGuards = mayBet.test(trap);
    }

    static void run(Loop loop, Predicate<Trap> mayBet) {
        Block preheader = loop.header.predecessors.getFirst();
        if (loop.header.predecessors.size() != loop.latches.size() + 1) {
            return;
        }
        for (Node node : preheader.nodes.reversed()) {
            if (node.op == Op.LOOP_ENTRY) {
                new Hoisting(loop, preheader, Objects.requireNonNull(node.state), mayBet).hoist();
                return;
            }
        }
    }

    private void hoist() {
        loop.blocks.forEach(block -> block.nodes.forEach(this::noteEffects));
        for (Block block : loop.blocks) {
            boolean alwaysRuns = loop.alwaysPasses(block);
            List<Node> staying = new ArrayList<>();
            for (Node node : block.nodes) {
                if (alwaysRuns && isInvariant(node) && canMove(node)) {
                    move(node);
                } else {
                    staying.add(node);
                    if (node.op == Op.GUARD || node.op == Op.BRANCH || node.op == Op.SWITCH) {
                        markTested(node);
                        // An element's bounds check may be one that stays, on values other than the array and the
                        // index.
                        movesElements &= !(node.data == Condition.IN_BOUNDS && !loop.contains(node.inputs[0].block));
                    }
                }
            }
            block.nodes = staying;
        }
    }

    private void noteEffects(Node node) {
        switch (node.op) {
            case STORE -> writtenLocations.add(node.data(Location.class).identity());
            case CALL -> writesAnything = hasCalls = true;
            case STUB, INTRINSIC -> writesAnything |= !node.isPure();
            case TRY -> writesAnything |= node.data != Stub.NEW_INSTANCE && node.data != Stub.NEW_ARRAY;
            default -> {}
        }
    }

    private boolean isInvariant(Node node) {
        for (Node input : node.inputs) {
            if (loop.contains(input.block)) {
                return false;
            }
        }
        return true;
    }

    private boolean canMove(Node node) {
        return switch (node.op) {
            case GUARD -> movesGuards && node.state != null;
            case CLASS_ID -> true;
            case STUB -> node.isPure() && reliesOnNoTest(node);
            case LOAD ->
                !writesAnything
                        && (node.inputs.length == 1 || movesElements)
                        && !writtenLocations.contains(node.data(Location.class).identity())
                        && reliesOnNoTest(node);
            // Across calls a value lives in memory, and is no cheaper to load than a length.
            case LENGTH -> !hasCalls && reliesOnNoTest(node);
            default -> node.isPure() && reliesOnNoTest(node);
        };
    }

    private boolean reliesOnNoTest(Node node) {
        for (Node input : node.inputs) {
            if (tested.get(input.id)) {
                return false;
            }
        }
        return true;
    }

    private void markTested(Node test) {
        for (Node operand : test.inputs) {
            if (!operand.isFloating()) {
                tested.set(operand.id);
                if (operand.op == Op.CLASS_ID || operand.op == Op.STUB) {
                    markTested(operand);
                }
            }
        }
    }

    private void move(Node node) {
        if (node.op == Op.GUARD) {
            node.state = entryState;
            node.trap = trap;
        }
        preheader.addBeforeEnd(node);
    }
}
