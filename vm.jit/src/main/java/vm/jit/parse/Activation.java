package vm.jit.parse;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import vm.api.engine.RuntimePool;
import vm.api.model.GuestMethod;
import vm.bytecode.FrameStates;
import vm.bytecode.Instructions;
import vm.jit.ir.FrameState;
import vm.jit.ir.Node;
import vm.jit.ir.Position;
import vm.jit.ir.Trap;

/** One method being parsed, as the root or inlined: its frame of graph values, and its current instruction. */
final class Activation {
    final GuestMethod method;
    final byte[] code;
    final RuntimePool pool;
    final FrameStates states;
    final @Nullable Activation caller;

    /** 1 for the root. */
    final int depth;

    final ControlFlow flow;
    int bci;

    private final int maxLocals;

    /** Locals, then the operand stack. The second slot of a long or a double is null. */
    private final @Nullable Node[] slots;

    private int top;

    /** Popping leaves values in place, and no instruction pushes before its last guard. */
    private int topBefore;

    private @Nullable Position callerPosition;
    private @Nullable FrameState callerState;

    Activation(Builder builder, GuestMethod method, BlockMap blocks, @Nullable Activation caller) {
        this.method = method;
        this.code = method.body().code();
        this.pool = method.owner().pool();
        this.states = FrameStates.of(method);
        this.caller = caller;
        this.depth = caller == null ? 1 : caller.depth + 1;
        this.maxLocals = method.body().maxLocals();
        this.slots = new Node[maxLocals + method.body().maxStack()];
        this.top = maxLocals;
        this.flow = new ControlFlow(builder, blocks);
    }

    int maxLocals() {
        return maxLocals;
    }

    void startInstruction(int index) {
        bci = index;
        topBefore = top;
    }

    int poolIndex() {
        return Instructions.poolIndex(code, bci);
    }

    Node local(int index) {
        return Objects.requireNonNull(slots[index]);
    }

    void setLocal(int index, Node value) {
        slots[index] = value;
    }

    void push(Node value) {
        pushSlot(value);
        if (value.kind.slots() == 2) {
            pushSlot(null);
        }
    }

    void pushSlot(@Nullable Node value) {
        slots[top++] = value;
    }

    /** Pops one value, of one slot or two. */
    Node pop() {
        Node value = slots[--top];
        return value != null ? value : Objects.requireNonNull(slots[--top]);
    }

    @Nullable
    Node[] popSlots(int count) {
        top -= count;
        return Arrays.copyOfRange(slots, top, top + count);
    }

    /** Sets the locals and the stack from what {@link #valuesFor} gave. */
    void restore(@Nullable Node[] values) {
        System.arraycopy(values, 0, slots, 0, values.length);
        top = Math.max(maxLocals, values.length);
    }

    /** The frame as the instruction at {@code target} needs it. */
    @Nullable
    Node[] valuesFor(int target) {
        return values(target, top);
    }

    /** The frame as a handler needs it. */
    @Nullable
    Node[] valuesForHandler(int target, Node exception) {
        @Nullable Node[] values = values(target, maxLocals + 1);
        values[maxLocals] = exception;
        return values;
    }

    Position position() {
        if (callerPosition == null && caller != null) {
            callerPosition = caller.position();
        }
        return new Position(method, bci, callerPosition);
    }

    Trap trap(Trap.Reason reason) {
        return new Trap(method, bci, reason);
    }

    FrameState stateBefore() {
        return state(topBefore);
    }

    /** For when the current instruction has thrown. */
    FrameState stateWithoutStack() {
        return state(maxLocals);
    }

    /** The slots that the neutral frames of this method and its callers take, without the root's. */
    int inlinedSlots() {
        return caller == null ? 0 : slots.length + 1 + caller.inlinedSlots();
    }

    private FrameState state(int end) {
        if (callerState == null && caller != null) {
            callerState = caller.state(caller.top);
        }
        return new FrameState(position(), values(bci, end), callerState);
    }

    private @Nullable Node[] values(int liveAt, int end) {
        @Nullable Node[] values = Arrays.copyOf(slots, end);
        for (int local = 0; local < maxLocals; local++) {
            if (!states.isLive(liveAt, local)) {
                values[local] = null;
            }
        }
        return values;
    }
}
