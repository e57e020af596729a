package vm.jit.emit;

import vm.api.classfile.MethodBody;
import vm.api.engine.Frames;
import vm.jit.ir.Graph;
import vm.jit.runtime.CompiledLayout;

/** Where the values of a graph live, and the frame that follows from that. */
final class Plan {
    /** With {@link Frames#HOST_STACK_RATIO}, enough for the host frames of an exit as well as the method's own. */
    private static final int MIN_FRAME_SLOTS = 8;

    final Graph graph;
    final Trees trees;
    final Registers registers;
    final Spills spills;
    final CompiledLayout layout;

    /** In bytes. It has room for the method's neutral frame. */
    final int frameSize;

    Plan(Graph graph, MethodBody body) {
        this.graph = graph;
        this.trees = new Trees(graph);
        Liveness liveness = new Liveness(graph, trees);
        this.registers = new Registers(graph, trees, liveness);
        this.spills = new Spills(graph, trees, liveness);
        int slots = 1 + Math.max(registers.count(), body.maxLocals() + body.maxStack());
        this.frameSize = Math.max(MIN_FRAME_SLOTS, slots) * Frames.SLOT;
        this.layout = new CompiledLayout(frameSize);
    }
}
