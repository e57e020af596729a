package vm.loader.verify;

import static vm.bytecode.Opcodes.RET;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import vm.api.classfile.MethodBody.ExceptionHandler;
import vm.bytecode.Instructions;

/** Verification by type inference (JVMS 4.10.2): data flow over basic blocks, for code without stack maps. */
final class Inference extends CodeWalk {
    /** Where blocks start. Each {@code jsr} and {@code ret} is a block of its own, and handlers cover whole blocks. */
    private final BitSet leaders = new BitSet();

    private final @Nullable Frame[] entryFrames;
    private final BitSet changed = new BitSet();
    private final List<Integer> subroutineCalls = new ArrayList<>();
    /** The {@code ret} of each subroutine. */
    private final Map<Integer, Integer> returns = new HashMap<>();

    Inference(MethodContext method) {
        super(method);
        this.entryFrames = new Frame[code.length];
    }

    void run() {
        StaticConstraints constraints = new StaticConstraints(method);
        constraints.markStarts();
        for (int bci = 0; bci < code.length; bci = Instructions.next(code, bci)) {
            constraints.checkOperands(bci);
        }
        constraints.checkHandlers();
        findLeaders();
        jumpTo(0);
        int block = 0;
        while (!changed.isEmpty()) {
            block = changed.nextSetBit(changed.nextSetBit(block) < 0 ? 0 : block);
            changed.clear(block);
            runBlock(block++);
        }
    }

    /** The frame at the start of a block that can be reached. */
    Frame frameAt(int block) {
        return Objects.requireNonNull(entryFrames[block]);
    }

    int endOf(int block) {
        return leaders.nextSetBit(block + 1);
    }

    /** The subroutine that the {@code ret} at an index leaves. */
    int subroutineLeftAt(int bci) {
        return Types.bciOf(frameAt(bci).locals[Instructions.localIndex(code, bci)]);
    }

    private void findLeaders() {
        leaders.set(code.length);
        for (ExceptionHandler handler : method.handlers) {
            leaders.set(handler.start());
            leaders.set(handler.end());
            leaders.set(handler.target());
        }
        for (int bci = 0; bci < code.length; bci = Instructions.next(code, bci)) {
            int opcode = Instructions.generalOpcode(code, bci);
            boolean isCall = MethodContext.isSubroutineCall(opcode);
            if (isCall) {
                subroutineCalls.add(bci);
                leaders.set(method.subroutineCalledAt(bci));
            }
            if (isCall || opcode == RET) {
                leaders.set(bci);
            }
            if (isCall || opcode == RET || !Instructions.fallsThrough(opcode)) {
                leaders.set(Instructions.next(code, bci));
            }
            for (int target : Instructions.targets(code, bci)) {
                leaders.set(target);
            }
        }
    }

    private void runBlock(int block) {
        frame.setTo(frameAt(block));
        method.bci = block;
        int opcode = Instructions.generalOpcode(code, block);
        if (opcode == RET) {
            leaveSubroutine(block);
        } else if (MethodContext.isSubroutineCall(opcode)) {
            enterSubroutine(block);
        } else {
            int end = endOf(block);
            boolean goesOn = true;
            for (int bci = block; bci < end; bci = Instructions.next(code, bci)) {
                method.bci = bci;
                goesOn = step(bci);
            }
            if (goesOn) {
                jumpTo(end);
            }
        }
    }

    private void enterSubroutine(int bci) {
        int subroutine = method.subroutineCalledAt(bci);
        flowToHandlers(bci);
        Rejection.unless(!frame.subroutines.contains(subroutine), "Recursive call to jsr entry");
        frame.forgetNewObjects();
        frame.pushSlot(Types.returnAddress(subroutine));
        frame.subroutines = frame.subroutines.entering(subroutine);
        jumpTo(subroutine);
        // What follows this call depends on the locals here, even if the subroutine itself sees no change.
        Integer ret = returns.get(subroutine);
        if (ret != null) {
            changed.set(ret);
        }
    }

    private void leaveSubroutine(int bci) {
        int slot = Instructions.localIndex(code, bci);
        if (!Types.isReturnAddress(frame.locals[slot])) {
            throw Rejection.of("Register " + slot + " does not contain return address");
        }
        int subroutine = subroutineLeftAt(bci);
        flowToHandlers(bci);
        frame.store(slot, frame.locals[slot]);
        frame.forgetNewObjects();
        ActiveSubroutines left = frame.subroutines.from(subroutine);
        Rejection.unless(left != ActiveSubroutines.NONE, "Illegal return from subroutine");
        Integer otherReturn = returns.put(subroutine, bci);
        Rejection.unless(otherReturn == null || otherReturn == bci, "Multiple returns to single jsr");
        frame.subroutines = left.outer();
        for (int call : subroutineCalls) {
            Frame caller = entryFrames[call];
            if (caller != null && method.subroutineCalledAt(call) == subroutine) {
                for (int local = 0; local < frame.locals.length; local++) {
                    frame.locals[local] = left.hasUsed(local) ? frame.locals[local] : caller.locals[local];
                }
                jumpTo(Instructions.next(code, call));
            }
        }
    }

    @Override
    void flowTo(int target, int[] stack, int depth) {
        Rejection.unless(target < code.length, "Falling off the end of the code");
        Frame known = entryFrames[target];
        if (known == null) {
            known = frame.copy();
            known.setTo(frame.locals, stack, depth, frame.thisUninitialized);
            entryFrames[target] = known;
            changed.set(target);
        } else if (mergeInto(known, stack, depth)) {
            changed.set(target);
        }
    }

    /** Returns whether the known frame has changed. */
    private boolean mergeInto(Frame known, int[] stack, int depth) {
        if (known.depth != depth) {
            throw Rejection.of("Inconsistent stack height " + depth + " != " + known.depth);
        }
        ActiveSubroutines subroutines = known.subroutines.merge(frame.subroutines);
        boolean differs = subroutines != known.subroutines || (frame.thisUninitialized && !known.thisUninitialized);
        known.subroutines = subroutines;
        known.thisUninitialized |= frame.thisUninitialized;
        for (int slot = 0; slot < depth; slot++) {
            differs |= mergeSlot(known.stack, slot, stack[slot]);
            Rejection.unless(known.stack[slot] != Types.TOP, "Mismatched stack types");
        }
        for (int slot = 0; slot < known.locals.length; slot++) {
            differs |= mergeSlot(known.locals, slot, frame.locals[slot]);
        }
        return differs;
    }

    private boolean mergeSlot(int[] slots, int slot, int arriving) {
        int before = slots[slot];
        slots[slot] = types.merge(before, arriving);
        return slots[slot] != before;
    }
}
