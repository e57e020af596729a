package vm.interp.threaded;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import vm.api.classfile.MethodBody;
import vm.api.engine.Frames;
import vm.api.model.Kind;

/**
 * The operand stack of a block under translation, and the statements emitted so far. Values stay on it as recipes for as
 * long as the order of effects allows. It has one entry for each of the JVM's slots.
 */
final class OperandStack {
    /** Bounds the host stack that evaluating one statement takes. */
    private static final int MAX_TREE_HEIGHT = 12;

    private final int firstTemporary;
    private final int temporaries;
    private final List<Node> statements = new ArrayList<>();
    private Operand[] entries;
    private int depth;

    /** The slot that the last statement has written its value to, or -1. */
    private int lastWritten = -1;

    OperandStack(MethodBody body, boolean[] references) {
        firstTemporary = body.maxLocals();
        temporaries = body.maxStack() + SiteTable.SPARE_SLOTS;
        entries = new Operand[references.length + 8];
        for (boolean isReference : references) {
            pushEntry(Operand.slot(home(depth), isReference ? Kind.REFERENCE : Kind.INT));
        }
    }

    int depth() {
        return depth;
    }

    /** Entry 0 is the deepest. */
    Operand get(int position) {
        return entries[position];
    }

    void set(int position, Operand value) {
        entries[position] = value;
    }

    void pushEntry(Operand entry) {
        if (depth == entries.length) {
            entries = Arrays.copyOf(entries, 2 * depth);
        }
        entries[depth++] = entry;
    }

    void push(Operand value) {
        push(value, value.kind);
    }

    /** For a value that may date from the block's start, where only references are told from other kinds. */
    void push(Operand value, Kind kind) {
        pushEntry(value);
        if (kind.slots() == 2) {
            pushEntry(Operand.FILLER);
        }
        if (value.height >= MAX_TREE_HEIGHT) {
            flush();
        }
    }

    /** Pops a value of one slot. */
    Operand pop() {
        return entries[--depth];
    }

    Operand pop(Kind kind) {
        depth -= kind.slots();
        return entries[depth];
    }

    /** Forgets entries that are leaves, or that the caller has used. */
    void drop(int count) {
        depth -= count;
    }

    /** Copies the top {@code count} entries to beneath the {@code skipped} ones below them. */
    void duplicate(int count, int skipped) {
        flushUnlessLeaves(count + skipped);
        int start = depth - count - skipped;
        for (int i = 0; i < count; i++) {
            pushEntry(Operand.FILLER);
        }
        System.arraycopy(entries, start, entries, start + count, count + skipped);
        System.arraycopy(entries, depth - count, entries, start, count);
    }

    void swap() {
        flushUnlessLeaves(2);
        Operand top = entries[depth - 1];
        entries[depth - 1] = entries[depth - 2];
        entries[depth - 2] = top;
    }

    /** Makes the top {@code count} entries leaves. */
    void flushUnlessLeaves(int count) {
        for (int position = depth - count; position < depth; position++) {
            if (!entries[position].isLeaf()) {
                flush();
                return;
            }
        }
    }

    /** Evaluates all that is not a leaf into temporaries. */
    void flush() {
        flushBeneath(0);
    }

    /**
     * Evaluates all that is not a leaf, except for the top entries. That comes before each statement, whose operands are
     * those entries, and while they are still on the stack, which keeps the temporaries that they read from being reused.
     */
    void flushBeneath(int top) {
        for (int position = 0; position < depth - top; position++) {
            Operand value = entries[position];
            if (!value.isLeaf()) {
                entries[position] = Operand.FILLER;
                int slot = freeTemporary(position);
                emit(value.node(), slot);
                entries[position] = Operand.slot(slot, value.kind);
            }
        }
    }

    /** Adds a statement. The caller has {@linkplain #flushBeneath flushed} what must come first. */
    void emit(Node statement) {
        statements.add(statement);
        lastWritten = -1;
    }

    /** Adds a statement that writes its value to a slot. */
    void emit(Node statement, int slot) {
        statement.destination = slot * Frames.SLOT;
        statements.add(statement);
        lastWritten = slot;
    }

    /** Adds a statement and pushes its value, unless that is {@code void}. */
    void emitValue(Node statement, Kind kind, boolean nonNull) {
        int slot = freeTemporary(depth);
        emit(statement, slot);
        if (kind != Kind.VOID) {
            push(Operand.slot(slot, kind, nonNull));
        }
    }

    /** Pops a value into a local. */
    void store(int local, Kind kind) {
        flushBeneath(kind.slots());
        Operand value = entries[depth - kind.slots()];
        if (isFresh(value) && !isRead(local)) {
            statements.getLast().destination = local * Frames.SLOT;
            lastWritten = local;
            rename(value.slot, local, depth);
            pop(kind);
        } else {
            vacate(local, depth - kind.slots());
            emit(pop(kind).node(), local);
        }
    }

    /** Whether this is a temporary that the last statement has written. */
    boolean isFresh(Operand value) {
        return isLastResult(value) && lastWritten >= firstTemporary;
    }

    /** Whether this is the slot, local or not, that the last statement has written. */
    boolean isLastResult(Operand value) {
        return value.isSlot() && value.slot == lastWritten;
    }

    /** Moves all but the top entries to where a neutral frame has them, and returns which of them are references. */
    boolean[] settleBeneath(int top) {
        if (depth == top) {
            return Block.EMPTY_STACK;
        }
        flushBeneath(top);
        boolean[] references = new boolean[depth - top];
        for (int position = 0; position < references.length; position++) {
            settle(position);
            references[position] = entries[position].kind == Kind.REFERENCE;
        }
        return references;
    }

    private void settle(int position) {
        int home = home(position);
        Operand value = entries[position];
        if (value.kind == Kind.VOID || (value.isSlot() && value.slot == home)) {
            return;
        }
        if (isRead(home)) {
            flush();
            vacate(home, depth);
            value = entries[position];
        }
        emit(value.node(), home);
        entries[position] = Operand.slot(home, value.kind, value.nonNull);
    }

    /** Makes the first {@code count} entries, which are leaves, independent of a slot that is about to be written. */
    private void vacate(int slot, int count) {
        for (int position = 0; position < count; position++) {
            if (entries[position].slot == slot) {
                int copy = freeTemporary(position);
                emit(Operand.slot(slot, Kind.LONG).node(), copy);
                rename(slot, copy, count);
                return;
            }
        }
    }

    private void rename(int from, int to, int count) {
        for (int position = 0; position < count; position++) {
            if (entries[position].slot == from) {
                entries[position] = entries[position].movedTo(to);
            }
        }
    }

    /** The slots from which the entries, which are leaves, read references. Each is named once. */
    int[] referenceSlots() {
        int[] slots = Site.NO_REFERENCES;
        for (int position = 0; position < depth; position++) {
            Operand entry = entries[position];
            if (entry.kind == Kind.REFERENCE && entry.isSlot() && !contains(slots, entry.slot)) {
                slots = Arrays.copyOf(slots, slots.length + 1);
                slots[slots.length - 1] = entry.slot;
            }
        }
        return slots;
    }

    private static boolean contains(int[] slots, int wanted) {
        for (int slot : slots) {
            if (slot == wanted) {
                return true;
            }
        }
        return false;
    }

    /** Whether that many more entries are sure to find temporaries, while no local is written. */
    boolean hasRoomFor(int more) {
        int needed = more;
        for (int position = 0; position < depth; position++) {
            if (!entries[position].isLeaf() || entries[position].slot >= firstTemporary) {
                needed++;
            }
        }
        return needed < temporaries;
    }

    /** A temporary that no entry reads: the home of this position if possible, which saves a move at the block's end. */
    int freeTemporary(int position) {
        for (int i = 0; i < temporaries; i++) {
            int slot = home((position + i) % temporaries);
            if (!isRead(slot)) {
                return slot;
            }
        }
        throw new IllegalStateException("the operand stack holds more than its declared size");
    }

    private boolean isRead(int slot) {
        for (int position = 0; position < depth; position++) {
            if (entries[position].reads(slot)) {
                return true;
            }
        }
        return false;
    }

    /** Where a neutral frame keeps an entry. */
    int home(int position) {
        return firstTemporary + position;
    }

    int statementCount() {
        return statements.size();
    }

    @Nullable
    Node lastStatement() {
        return statements.isEmpty() ? null : statements.getLast();
    }

    void retractLastStatement() {
        statements.removeLast();
        lastWritten = -1;
    }

    /** Links each statement to the one after it, and returns the first. */
    Node chain() {
        for (int i = 1; i < statements.size(); i++) {
            statements.get(i - 1).next = statements.get(i);
        }
        return statements.getFirst();
    }
}
