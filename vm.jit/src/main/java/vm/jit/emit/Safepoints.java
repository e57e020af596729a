package vm.jit.emit;

import static org.objectweb.asm.Opcodes.DUP;
import static org.objectweb.asm.Opcodes.GETFIELD;
import static org.objectweb.asm.Opcodes.GOTO;
import static org.objectweb.asm.Opcodes.IFEQ;
import static org.objectweb.asm.Opcodes.IFNE;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.INVOKEVIRTUAL;
import static org.objectweb.asm.Opcodes.LCMP;
import static org.objectweb.asm.Opcodes.POP;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.objectweb.asm.Label;
import vm.api.engine.Code;
import vm.api.engine.Frames;
import vm.api.model.GuestMethod;
import vm.api.model.Kind;
import vm.api.runtime.GuestThread;
import vm.jit.ir.Graph;
import vm.jit.ir.Node;
import vm.jit.ir.Stub;
import vm.jit.runtime.CompiledLayout;
import vm.jit.runtime.Selector;
import vm.jit.runtime.Stubs;

/** Emits the nodes at which objects may move: calls, and operations whose slow path is out of line. */
final class Safepoints {
    private final List<Runnable> slowPaths = new ArrayList<>();
    private final Graph graph;
    private final Assembler asm;
    private final Expressions expressions;
    private final Registers registers;
    private final Spills spills;
    private final ExitStubs exits;
    private final CompiledLayout layout;
    private final int layoutId;
    private final int frameSize;

    Safepoints(Plan plan, Assembler asm, Expressions expressions, ExitStubs exits, int layoutId) {
        this.graph = plan.graph;
        this.registers = plan.registers;
        this.spills = plan.spills;
        this.layout = plan.layout;
        this.frameSize = plan.frameSize;
        this.asm = asm;
        this.expressions = expressions;
        this.exits = exits;
        this.layoutId = layoutId;
    }

    /** Leaves slot bits on the stack. */
    void call(Node call) {
        int first = call.data instanceof Selector ? 1 : 0;
        int slots = call.inputs.length - first;
        boolean isInRegisters = slots <= Code.MAX_REGISTER_SLOTS;
        asm.beginAccess();
        asm.frame(frameSize - Frames.SLOT);
        asm.wide(siteOf(call));
        asm.put(Kind.LONG);
        for (int slot = 0; slot < slots && !isInRegisters; slot++) {
            asm.beginAccess();
            asm.frame(frameSize + (long) slot * Frames.SLOT);
            expressions.pushSlotBits(call.inputs[first + slot]);
            asm.put(Kind.LONG);
        }
        pushCallee(call);
        asm.thread();
        asm.frame(frameSize);
        for (int slot = 0; slot < slots && isInRegisters; slot++) {
            expressions.pushSlotBits(call.inputs[first + slot]);
        }
        asm.callCode(isInRegisters ? slots : -1);
    }

    private void pushCallee(Node call) {
        if (call.data instanceof Selector selector) {
            asm.constant(selector, Selector.class);
            expressions.push(call.inputs[0]);
            asm.invoke(INVOKEVIRTUAL, Selector.class, "select", "(I)" + Code.class.descriptorString());
        } else if (call.data instanceof GuestMethod method) {
            asm.constant(method, GuestMethod.class);
            asm.field(GETFIELD, GuestMethod.class, "code", Code.class);
        } else {
            asm.constant(call.data(Code.class), Code.class);
        }
    }

    void poll(Node poll) {
        Label slow = new Label();
        Label done = new Label();
        asm.thread();
        asm.field(GETFIELD, GuestThread.class, "limit", long.class);
        asm.wide(0);
        asm.op(LCMP);
        asm.jump(IFEQ, slow);
        asm.label(done);
        slowPaths.add(() -> {
            asm.label(slow);
            spillAround(poll, () -> {
                asm.thread();
                pushEndAndSite(poll);
                asm.invoke(INVOKESTATIC, Stubs.class, "poll", "(" + Assembler.THREAD + "JJ)V");
            });
            asm.jump(GOTO, done);
        });
    }

    /** Leaves the stub's result, which is not 0, on the stack. */
    void attempt(Node node) {
        Stub stub = node.data(Stub.class);
        Label slow = new Label();
        Label done = new Label();
        expressions.callStub(node, stub.method(), "");
        asm.op(DUP);
        asm.jump(IFEQ, slow);
        asm.label(done);
        slowPaths.add(() -> {
            asm.label(slow);
            asm.op(POP);
            spillAround(node, () -> expressions.callStub(node, stub.slowMethod(), "JJ", () -> pushEndAndSite(node)));
            if (node.state == null) {
                asm.jump(GOTO, done);
                return;
            }
            asm.op(DUP);
            asm.jump(IFNE, done);
            asm.op(POP);
            asm.jump(GOTO, exits.exitAt(node, null));
        });
    }

    void emitSlowPaths() {
        slowPaths.forEach(Runnable::run);
    }

    /** Leaves every reference where it was before, up to date. */
    private void spillAround(Node node, Runnable call) {
        Spills.Places places = spills.placesAt(node);
        int[] roots = spills.rootsAt(node).stream().toArray();
        for (int id : roots) {
            if (!places.inFrame().get(id)) {
                asm.save(Kind.REFERENCE, registers.of(graph.node(id)));
            }
        }
        call.run();
        for (int id : roots) {
            if (places.inLocals().get(id)) {
                asm.reloadReference(registers.of(graph.node(id)));
            }
        }
    }

    private void pushEndAndSite(Node node) {
        asm.frame(frameSize);
        asm.wide(siteOf(node));
    }

    private long siteOf(Node node) {
        int[] slots = spills.rootsAt(node).stream()
                .map(id -> registers.of(graph.node(id)))
                .toArray();
        return Frames.site(layoutId, layout.addSafepoint(Objects.requireNonNull(node.position), slots));
    }
}
