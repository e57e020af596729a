package vm.jit.optimize;

import java.util.function.Predicate;
import vm.jit.ir.Block;
import vm.jit.ir.Graph;
import vm.jit.ir.Loop;
import vm.jit.ir.Op;
import vm.jit.ir.Trap;
import vm.jit.options.JitOptions;
import vm.jit.options.Optimization;

/** Runs the passes over a parsed graph. None of them needs the guest's heap. */
public final class Optimizer {
    private Optimizer() {}

    public static void optimize(Graph graph, JitOptions options, Predicate<Trap> mayBet) {
        Cleanup.removeNeedlessPhis(graph);
        if (options.allows(Optimization.ESCAPE_ANALYSIS)) {
            Cleanup.removeUnusedNodes(graph);
            ScalarReplacement.run(graph);
        }
        for (Loop loop : Loop.findAll(graph)) {
            if (options.allows(Optimization.HOISTING)) {
                Hoisting.run(loop, mayBet);
            }
            if (options.allows(Optimization.POLL_REMOVAL)) {
                CountedLoops.removePolls(loop);
            }
        }
        for (Block block : graph.blocks()) {
            block.nodes.removeIf(node -> node.op == Op.LOOP_ENTRY);
        }
        Cleanup.removeUnusedNodes(graph);
    }
}
