package vm.jit.emit;

import static org.objectweb.asm.Opcodes.GOTO;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.LRETURN;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;
import vm.api.model.Kind;
import vm.jit.ir.FrameState;
import vm.jit.ir.KnownObject;
import vm.jit.ir.Node;
import vm.jit.ir.Op;
import vm.jit.ir.Trap;
import vm.jit.ir.VirtualShape;
import vm.jit.runtime.CompiledLayout;
import vm.jit.runtime.ExitFrame;
import vm.jit.runtime.Exits;
import vm.jit.runtime.Source;

/**
 * Emits the ways out to the interpreter. An exit pushes its number, copies the registers that it needs to the frame, and
 * calls {@link Exits#leave}. Exits that copy the same low registers share that code, as in a trie.
 */
final class ExitStubs {
    /** Copies one register, and goes on with its parent. */
    private static final class Step {
        final Label label = new Label();
        final Map<Integer, Step> children = new HashMap<>(2);
        final @Nullable Step parent;
        final Kind kind;
        final int register;

        Step(@Nullable Step parent, Kind kind, int register) {
            this.parent = parent;
            this.kind = kind;
            this.register = register;
        }
    }

    private record Entrance(Label label, int exit, Step first) {}

    private final List<Entrance> entrances = new ArrayList<>();
    private final List<Step> steps = new ArrayList<>();
    private final Step root = new Step(null, Kind.VOID, 0);
    private final Map<FrameState, ExitFrame> frames = new IdentityHashMap<>();
    private final Map<Node, Source> sources = new IdentityHashMap<>();
    private final Assembler asm;
    private final Registers registers;
    private final Spills spills;
    private final CompiledLayout layout;
    private final Exits exits;

    ExitStubs(Assembler asm, Registers registers, Spills spills, CompiledLayout layout, Exits exits) {
        this.asm = asm;
        this.registers = registers;
        this.spills = spills;
        this.layout = layout;
        this.exits = exits;
    }

    /** Where to jump, with an empty operand stack, to leave in a node's state. */
    Label exitAt(Node node, @Nullable Trap trap) {
        FrameState state = Objects.requireNonNull(node.state);
        BitSet inFrame = spills.placesAt(node).inFrame();
        BitSet references = new BitSet();
        @Nullable Kind[] unsaved = new Kind[registers.count()];
        Trees.forEachStateValue(node, value -> {
            references.set(registers.of(value), value.kind == Kind.REFERENCE);
            if (!inFrame.get(value.id)) {
                unsaved[registers.of(value)] = value.kind == Kind.REFERENCE ? Kind.LONG : value.kind;
            }
        });
        Step step = root;
        for (int register = 0; register < unsaved.length; register++) {
            Kind kind = unsaved[register];
            step = kind == null ? step : childOf(step, kind, register);
        }
        int position = holdsVirtualObjects(state)
                ? layout.addSafepoint(state.position, references.stream().toArray())
                : -1;
        Entrance entrance = new Entrance(new Label(), exits.add(frameOf(state), trap, position), step);
        entrances.add(entrance);
        return entrance.label;
    }

    void emit() {
        if (entrances.isEmpty()) {
            return;
        }
        for (Entrance entrance : entrances) {
            asm.label(entrance.label);
            asm.integer(entrance.exit);
            asm.jump(GOTO, entrance.first.label);
        }
        for (int i = steps.size() - 1; i >= 0; i--) {
            Step step = steps.get(i);
            Step parent = Objects.requireNonNull(step.parent);
            asm.label(step.label);
            asm.save(step.kind, step.register);
            if (!parent.equals(i == 0 ? root : steps.get(i - 1))) {
                asm.jump(GOTO, parent.label);
            }
        }
        asm.label(root.label);
        asm.constant(exits, Exits.class);
        asm.thread();
        asm.frame(0);
        asm.invoke(
                INVOKESTATIC, Exits.class, "leave", "(I" + Exits.class.descriptorString() + Assembler.THREAD + "J)J");
        asm.op(LRETURN);
    }

    private Step childOf(Step parent, Kind kind, int register) {
        return parent.children.computeIfAbsent(register << 8 | kind.letter(), _ -> {
            steps.add(new Step(parent, kind, register));
            return steps.getLast();
        });
    }

    private static boolean holdsVirtualObjects(FrameState state) {
        for (Node value : state.values) {
            if (value != null && value.op == Op.VIRTUAL) {
                return true;
            }
        }
        return state.outer != null && holdsVirtualObjects(state.outer);
    }

    private ExitFrame frameOf(FrameState state) {
        ExitFrame frame = frames.get(state);
        if (frame == null) {
            @Nullable Source[] values = new Source[state.values.length];
            for (int i = 0; i < values.length; i++) {
                Node value = state.values[i];
                values[i] = value == null ? null : sourceOf(value);
            }
            frame = new ExitFrame(state.position, values, state.outer == null ? null : frameOf(state.outer), layout);
            frames.put(state, frame);
        }
        return frame;
    }

    private Source sourceOf(Node value) {
        Source source = sources.get(value);
        if (source == null) {
            source = switch (value.op) {
                case CONSTANT -> new Source.Fixed(value.kind, value.bits, null);
                case OBJECT ->
                    new Source.Fixed(
                            value.kind, 0, value.data(KnownObject.class).root());
                case VIRTUAL ->
                    new Source.Virtual(
                            value.data(VirtualShape.class),
                            Arrays.stream(value.inputs).map(this::sourceOf).toList());
                default -> new Source.InSlot(value.kind, registers.of(value));
            };
            sources.put(value, source);
        }
        return source;
    }
}
