package vm.bytecode;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import vm.api.classfile.ConstantPool;
import vm.api.classfile.MethodBody;
import vm.api.classfile.MethodBody.ExceptionHandler;
import vm.api.model.Kind;

/** Forward data flow: finds the kind in each local and stack slot before each reachable instruction. */
final class KindFlow {
    /** By bytecode index. Instructions share an array for as long as no store changes a kind. */
    final Kind[] @Nullable [] locals;

    final @Nullable StackKinds[] stacks;

    private final ConstantPool pool;
    private final byte[] code;
    private final List<ExceptionHandler> handlers;
    private final StackKinds caught = StackKinds.EMPTY.pushSlot(Kind.REFERENCE);
    private final BitSet changed = new BitSet();

    KindFlow(ConstantPool pool, MethodBody body, List<Kind> arguments) {
        this.pool = pool;
        this.code = body.code();
        this.handlers = body.handlers();
        this.locals = new Kind[code.length][];
        this.stacks = new StackKinds[code.length];
        flowTo(0, entryLocals(body, arguments), StackKinds.EMPTY);
        for (int bci = 0; bci >= 0; bci = nextChanged(bci)) {
            changed.clear(bci);
            flowFrom(bci, Objects.requireNonNull(locals[bci]), Objects.requireNonNull(stacks[bci]));
        }
    }

    private int nextChanged(int bci) {
        int next = changed.nextSetBit(bci);
        return next >= 0 ? next : changed.nextSetBit(0);
    }

    private static Kind[] entryLocals(MethodBody body, List<Kind> arguments) {
        Kind[] kinds = new Kind[body.maxLocals()];
        Arrays.fill(kinds, Kind.VOID);
        int slot = 0;
        for (Kind argument : arguments) {
            kinds[slot] = argument.onStack();
            slot += argument.slots();
        }
        return kinds;
    }

    private void flowFrom(int bci, Kind[] localsBefore, StackKinds stackBefore) {
        for (int i = 0; i < handlers.size(); i++) {
            if (ExceptionHandlers.covers(handlers.get(i), bci)) {
                flowTo(handlers.get(i).target(), localsBefore, caught);
            }
        }
        int opcode = Instructions.generalOpcode(code, bci);
        Kind[] localsAfter = Instructions.isStore(opcode)
                ? stored(localsBefore, Instructions.localIndex(code, bci), Instructions.localKind(opcode))
                : localsBefore;
        StackKinds stackAfter = stackAfter(bci, opcode, stackBefore);
        for (int target : Instructions.targets(code, bci)) {
            flowTo(target, localsAfter, stackAfter);
        }
        if (Instructions.fallsThrough(opcode)) {
            flowTo(Instructions.next(code, bci), localsAfter, stackAfter);
        }
    }

    private StackKinds stackAfter(int bci, int opcode, StackKinds before) {
        int kept = before.depth - StackEffects.popped(pool, code, bci);
        StackKinds after = before.cutTo(kept);
        if (!StackEffects.isShuffle(opcode)) {
            return after.pushValue(StackEffects.pushed(pool, code, bci));
        }
        for (int source : StackEffects.shuffle(opcode)) {
            after = after.pushSlot(before.get(kept + source));
        }
        return after;
    }

    private static Kind[] stored(Kind[] before, int slot, Kind kind) {
        if (before[slot] == kind) {
            return before;
        }
        Kind[] after = before.clone();
        after[slot] = kind;
        if (kind.slots() == 2) {
            after[slot + 1] = Kind.VOID;
        }
        if (slot > 0 && after[slot - 1].slots() == 2) {
            after[slot - 1] = Kind.VOID;
        }
        return after;
    }

    private void flowTo(int bci, Kind[] newLocals, StackKinds newStack) {
        Kind[] oldLocals = locals[bci];
        StackKinds oldStack = stacks[bci];
        locals[bci] = oldLocals == null ? newLocals : merge(oldLocals, newLocals);
        stacks[bci] = oldStack == null ? newStack : oldStack.merge(newStack);
        if (locals[bci] != oldLocals || stacks[bci] != oldStack) {
            changed.set(bci);
        }
    }

    /** Returns {@code known} itself if nothing changes, and else {@code arriving} if that will do, to keep sharing. */
    private static Kind[] merge(Kind[] known, Kind[] arriving) {
        if (absorbs(known, arriving)) {
            return known;
        }
        if (absorbs(arriving, known)) {
            return arriving;
        }
        Kind[] merged = new Kind[known.length];
        for (int slot = 0; slot < merged.length; slot++) {
            merged[slot] = known[slot] == arriving[slot] ? known[slot] : Kind.VOID;
        }
        return merged;
    }

    private static boolean absorbs(Kind[] general, Kind[] special) {
        if (general != special) {
            for (int slot = 0; slot < general.length; slot++) {
                if (general[slot] != special[slot] && general[slot] != Kind.VOID) {
                    return false;
                }
            }
        }
        return true;
    }
}
