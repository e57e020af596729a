package vm.jit.emit;

import static org.objectweb.asm.Opcodes.GETFIELD;
import static org.objectweb.asm.Opcodes.GOTO;
import static org.objectweb.asm.Opcodes.IFGT;
import static org.objectweb.asm.Opcodes.IFNE;
import static org.objectweb.asm.Opcodes.IFNULL;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.LCMP;
import static org.objectweb.asm.Opcodes.LRETURN;
import static org.objectweb.asm.Opcodes.POP;
import static org.objectweb.asm.Opcodes.POP2;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;
import vm.api.engine.Code;
import vm.api.engine.Frames;
import vm.api.model.GuestMethod;
import vm.api.model.Kind;
import vm.api.runtime.GuestThread;
import vm.jit.ir.Bailout;
import vm.jit.ir.Block;
import vm.jit.ir.Condition;
import vm.jit.ir.Graph;
import vm.jit.ir.Node;
import vm.jit.ir.Op;
import vm.jit.ir.Trap;
import vm.jit.runtime.Exits;
import vm.jit.runtime.Linkage;
import vm.jit.runtime.Stubs;

/** Turns an optimised graph into the one method of a host class. */
public final class CodeGenerator {
    private static final int MAX_HOST_BYTES = 30_000;

    /** A method that calls nothing may use this much of the room past its caller's frame without a check. */
    private static final int MAX_UNCHECKED_FRAME = 64 * Frames.SLOT;

    private final Graph graph;
    private final GuestMethod method;
    private final boolean isLoop;
    private final int forcedExitPeriod;
    private final Plan plan;
    private final HostClass host;

    /** How many arguments come in host locals; -1 if they lie in the frame. */
    private final int argumentSlots;

    private final Assembler asm;
    private final Expressions expressions;
    private final ExitStubs exits;
    private final Safepoints safepoints;
    private final Label[] labels;
    private final Label unwind = new Label();

    public CodeGenerator(Linkage linkage, Graph graph, GuestMethod method, boolean isLoop, Exits.Listener listener) {
        this.graph = graph;
        this.method = method;
        this.isLoop = isLoop;
        this.forcedExitPeriod = linkage.options.forcedExitPeriod;
        this.plan = new Plan(graph, method.body());
        this.host = new HostClass(method);
        this.argumentSlots = isLoop || method.argumentSlots() > Code.MAX_REGISTER_SLOTS ? -1 : method.argumentSlots();
        this.asm = new Assembler(host, argumentSlots);
        this.expressions = new Expressions(
                asm, plan.trees, plan.registers, linkage.vm.heap().barriers());
        int layoutId = linkage.vm.frameLayouts().register(method.owner(), plan.layout);
        Exits table = new Exits(linkage.resumption, listener, plan.layout, layoutId);
        this.exits = new ExitStubs(asm, plan.registers, plan.spills, plan.layout, table);
        this.safepoints = new Safepoints(plan, asm, expressions, exits, layoutId);
        this.labels = new Label[graph.blocks().size()];
        Arrays.setAll(labels, _ -> new Label());
    }

    public HostClass generate() {
        // See CompiledCode.prime.
        asm.thread();
        asm.jump(IFNULL, unwind);
        Label interpret = needsEntryCheck() ? new Label() : null;
        if (interpret != null) {
            asm.frame(plan.frameSize);
            asm.thread();
            asm.field(GETFIELD, GuestThread.class, "limit", long.class);
            asm.op(LCMP);
            asm.jump(IFGT, interpret);
        }
        List<Block> blocks = new ArrayList<>(graph.blocks());
        blocks.removeIf(this::isSkipped);
        for (int i = 0; i < blocks.size(); i++) {
            Block block = blocks.get(i);
            asm.label(labels[block.order]);
            for (Node node : block.nodes) {
                emit(node, block, i + 1 < blocks.size() ? blocks.get(i + 1) : null);
            }
        }
        safepoints.emitSlowPaths();
        exits.emit();
        asm.label(unwind);
        asm.wide(0);
        asm.op(LRETURN);
        if (interpret != null) {
            asm.label(interpret);
            interpretThisCall();
        }
        host.endBody(asm.code);
        if (host.codeSize() > MAX_HOST_BYTES) {
            throw new Bailout("the host method would be too large");
        }
        return host;
    }

    private boolean needsEntryCheck() {
        boolean calls =
                graph.blocks().stream().flatMap(block -> block.nodes.stream()).anyMatch(node -> node.op == Op.CALL);
        return !isLoop && (calls || plan.frameSize > MAX_UNCHECKED_FRAME);
    }

    /** The interpreter waits out the safepoint, or overflows the stack. */
    private void interpretThisCall() {
        asm.constant(method.plainCode(), Code.class);
        asm.thread();
        asm.frame(0);
        for (int slot = 0; slot < argumentSlots; slot++) {
            asm.argument(slot);
        }
        asm.callCode(argumentSlots);
        asm.op(LRETURN);
    }

    private void emit(Node node, Block block, @Nullable Block next) {
        switch (node.op) {
            case PARAMETER -> {
                pushParameter((int) node.bits);
                keepSlotBits(node);
            }
            case CALL -> {
                safepoints.call(node);
                keepSlotBits(node);
            }
            case TRY -> {
                safepoints.attempt(node);
                keepNarrow(node);
            }
            case POLL -> safepoints.poll(node);
            case GUARD -> guard(node);
            case JUMP -> {
                movePhis(block);
                jumpTo(block.successors.getFirst(), next);
            }
            case BRANCH -> branch(node, block, next);
            case SWITCH -> multiway(node, block);
            case RESULT -> {
                expressions.pushSlotBits(node.inputs[0]);
                asm.op(LRETURN);
            }
            case UNWIND -> asm.jump(GOTO, unwind);
            case EXIT -> asm.jump(GOTO, exits.exitAt(node, node.trap));
            default -> {
                expressions.compute(node);
                keep(node);
            }
        }
    }

    private void pushParameter(int slot) {
        if (argumentSlots >= 0) {
            asm.argument(slot);
        } else {
            asm.beginAccess();
            asm.frame((long) slot * Frames.SLOT);
            asm.get(Kind.LONG);
        }
    }

    private void keepSlotBits(Node node) {
        if (plan.registers.of(node) == Registers.NONE) {
            asm.op(POP2);
        } else {
            asm.fromSlotBits(node.kind);
            keep(node);
        }
    }

    private void keepNarrow(Node node) {
        if (node.kind == Kind.REFERENCE) {
            asm.widenReference();
        }
        keep(node);
    }

    private void keep(Node node) {
        int register = plan.registers.of(node);
        if (register != Registers.NONE) {
            asm.store(node.kind, register);
        } else if (node.kind != Kind.VOID) {
            asm.op(node.kind == Kind.INT || node.kind == Kind.FLOAT ? POP : POP2);
        }
    }

    private void guard(Node guard) {
        Trap trap = guard.trap;
        // These two reasons check what an instruction has done, so it cannot be done again.
        if (forcedExitPeriod > 0
                && trap != null
                && trap.reason() != Trap.Reason.EXCEPTION
                && trap.reason() != Trap.Reason.DECLINED) {
            asm.integer(forcedExitPeriod);
            asm.invoke(INVOKESTATIC, Stubs.class, "shouldForceExit", "(I)Z");
            asm.jump(IFNE, exits.exitAt(guard, null));
        }
        Label failed = guard.state == null ? unwind : exits.exitAt(guard, trap);
        expressions.jumpIf(guard.data(Condition.class).opposite(), guard, failed);
    }

    private void branch(Node branch, Block block, @Nullable Block next) {
        Condition condition = branch.data(Condition.class);
        Block ifTrue = destination(block.successors.getFirst());
        Block ifFalse = destination(block.successors.getLast());
        if (ifTrue.equals(next)) {
            expressions.jumpIf(condition.opposite(), branch, labels[ifFalse.order]);
        } else {
            expressions.jumpIf(condition, branch, labels[ifTrue.order]);
            jumpTo(ifFalse, next);
        }
    }

    private void multiway(Node node, Block block) {
        int[] keys = node.data(int[].class);
        Label[] targets = new Label[keys.length];
        Arrays.setAll(targets, way -> labels[destination(block.successors.get(way)).order]);
        Label otherwise = labels[destination(block.successors.getLast()).order];
        expressions.push(node.inputs[0]);
        if (keys.length > 0 && (long) keys[keys.length - 1] - keys[0] == keys.length - 1) {
            asm.code.visitTableSwitchInsn(keys[0], keys[keys.length - 1], otherwise, targets);
        } else {
            asm.code.visitLookupSwitchInsn(otherwise, keys, targets);
        }
    }

    private void jumpTo(Block successor, @Nullable Block next) {
        Block target = destination(successor);
        if (!target.equals(next)) {
            asm.jump(GOTO, labels[target.order]);
        }
    }

    /** All are read before any is written, by way of the operand stack. */
    private void movePhis(Block from) {
        List<Node> phis = phisToSet(from);
        int way = from.successors.getFirst().predecessors.indexOf(from);
        phis.forEach(phi -> expressions.push(phi.inputs[way]));
        phis.reversed().forEach(this::keep);
    }

    private List<Node> phisToSet(Block from) {
        Block to = from.successors.getFirst();
        int way = to.predecessors.indexOf(from);
        List<Node> phis = new ArrayList<>(to.phis);
        phis.removeIf(phi -> plan.registers.of(phi) == plan.registers.of(phi.inputs[way]));
        return phis;
    }

    /** Whether a block does nothing but jump forwards. */
    private boolean isSkipped(Block block) {
        return block.order > 0
                && block.nodes.size() == 1
                && block.nodes.getFirst().op == Op.JUMP
                && block.successors.getFirst().order > block.order
                && phisToSet(block).isEmpty();
    }

    private Block destination(Block block) {
        return isSkipped(block) ? destination(block.successors.getFirst()) : block;
    }
}
