package vm.bytecode;

import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import vm.api.classfile.ConstantPool;
import vm.api.classfile.MethodBody;
import vm.api.classfile.MethodBody.ExceptionHandler;
import vm.api.model.GuestMethod;
import vm.api.model.Kind;

/**
 * What a method's frame holds before each of its instructions, found by data flow, since old class files have no stack
 * maps. Immutable. Making one reaches no safepoint and suits any host thread.
 *
 * <p>Kinds are {@linkplain Kind#onStack those of the operand stack}. A {@code long} or {@code double} has its kind, and
 * all its bits, in the first of its two slots. {@link Kind#VOID} marks the second, and any slot with no usable value.
 * Ask only about {@linkplain #isReachable reachable} instructions.
 */
public final class FrameStates {
    private static final Function<GuestMethod, FrameStates> MAKER = new Function<>() {
        @Override
        public FrameStates apply(GuestMethod method) {
            return new FrameStates(method.owner().pool().symbols(), method.body(), method.argumentKinds());
        }
    };

    private final Kind[] @Nullable [] locals;
    private final @Nullable StackKinds[] stacks;
    private final Liveness liveness;
    private final BitSet blockStarts = new BitSet();
    private final BitSet jumpTargets = new BitSet();
    private final BitSet loopHeaders = new BitSet();

    /** Analyses verified code whose arguments, receiver first, have these kinds. */
    public FrameStates(ConstantPool pool, MethodBody body, List<Kind> arguments) {
        KindFlow flow = new KindFlow(pool, body, arguments);
        locals = flow.locals;
        stacks = flow.stacks;
        byte[] code = body.code();
        BitSet reachable = new BitSet(code.length);
        for (int bci = 0; bci < code.length; bci++) {
            if (isReachable(bci)) {
                reachable.set(bci);
                noteJumps(code, bci);
            }
        }
        for (ExceptionHandler handler : body.handlers()) {
            jumpTargets.set(handler.target());
        }
        jumpTargets.and(reachable);
        blockStarts.set(0);
        blockStarts.or(jumpTargets);
        liveness = new Liveness(body, reachable);
    }

    /** The states of a method that has a body, made once. */
    public static FrameStates of(GuestMethod method) {
        return method.attachment(FrameStates.class, MAKER);
    }

    private void noteJumps(byte[] code, int bci) {
        for (int target : Instructions.targets(code, bci)) {
            jumpTargets.set(target);
            if (target <= bci) {
                loopHeaders.set(target);
            }
        }
        if (Instructions.isConditionalBranch(Instructions.opcode(code, bci))) {
            blockStarts.set(Instructions.next(code, bci));
        }
    }

    /** Whether an instruction starts here and some path leads to it. Any instruction is taken to be able to throw. */
    public boolean isReachable(int bci) {
        return stacks[bci] != null;
    }

    /** Whether this is the entry, a jump target or the instruction after a conditional branch. */
    public boolean isBlockStart(int bci) {
        return blockStarts.get(bci);
    }

    /** Whether a branch, a switch or an exception leads here. */
    public boolean isJumpTarget(int bci) {
        return jumpTargets.get(bci);
    }

    /** Whether a branch or switch at this index or a later one leads here. */
    public boolean isLoopHeader(int bci) {
        return loopHeaders.get(bci);
    }

    /** In slots. */
    public int stackDepth(int bci) {
        return stack(bci).depth;
    }

    /** Slot 0 is the deepest. */
    public Kind stackKind(int bci, int slot) {
        return stack(bci).get(slot);
    }

    /** The kind of a local, live or not. */
    public Kind localKind(int bci, int slot) {
        return Objects.requireNonNull(locals[bci], "unreachable code")[slot];
    }

    /** Whether the instruction, a later one or a handler may read the value that starts in this local. */
    public boolean isLive(int bci, int slot) {
        return liveness.isLive(bci, slot);
    }

    /** The kind of a local if it is live, and else {@link Kind#VOID}. */
    public Kind liveKind(int bci, int slot) {
        return isLive(bci, slot) ? localKind(bci, slot) : Kind.VOID;
    }

    StackKinds stack(int bci) {
        return Objects.requireNonNull(stacks[bci], "unreachable code");
    }
}
