package vm.loader.verify;

import java.util.Arrays;
import java.util.List;

/** The types in the locals and on the operand stack at one point of a method. Each operation checks that it is legal. */
final class Frame {
    final int[] locals;
    final int[] stack;
    int depth;
    /** Whether this is a constructor that may not have called another yet. */
    boolean thisUninitialized;
    /** The subroutines that every path to this point is inside. */
    ActiveSubroutines subroutines = ActiveSubroutines.NONE;
    /** Grows whenever something changes that an exception handler would see. */
    int revision = 1;

    private final Types types;

    Frame(Types types, int maxLocals, int maxStack) {
        this.types = types;
        this.locals = new int[maxLocals];
        this.stack = new int[maxStack];
    }

    Frame copy() {
        Frame copy = new Frame(types, locals.length, stack.length);
        copy.setTo(this);
        return copy;
    }

    void setTo(Frame other) {
        setTo(other.locals, other.stack, other.depth, other.thisUninitialized);
        subroutines = other.subroutines;
    }

    /** Locals beyond the given ones become unusable. */
    void setTo(int[] newLocals, int[] newStack, int newDepth, boolean newThisUninitialized) {
        System.arraycopy(newLocals, 0, locals, 0, newLocals.length);
        Arrays.fill(locals, newLocals.length, locals.length, Types.TOP);
        System.arraycopy(newStack, 0, stack, 0, newDepth);
        depth = newDepth;
        thisUninitialized = newThisUninitialized;
        revision++;
    }

    /** Pushes a value of any size, or nothing for {@link Types#VOID}. */
    void push(int type) {
        if (type != Types.VOID) {
            pushSlot(type);
            if (Types.isWide(type)) {
                pushSlot(Types.HIGH);
            }
        }
    }

    void pushSlot(int type) {
        if (depth == stack.length) {
            throw Rejection.of("Operand stack overflow", "Exceeded max stack size.");
        }
        stack[depth++] = type;
    }

    int popSlot() {
        if (depth == 0) {
            throw Rejection.of("Operand stack underflow", "Attempt to pop empty stack.");
        }
        return stack[--depth];
    }

    /** Pops a value that can be assigned to a type, and returns the type that it has. */
    int pop(int expected) {
        int found = popSlot();
        if (found == Types.HIGH && Types.isWide(expected)) {
            found = popSlot();
        }
        if (found != expected && !types.isAssignable(found, expected)) {
            throw badOperand(types.describe(expected));
        }
        return found;
    }

    /** Pops any reference, initialised or not. */
    int popReference() {
        int found = popSlot();
        if (!Types.isReference(found)) {
            throw badOperand("reference type");
        }
        return found;
    }

    /** Checks that the top slots are whole values, before they are moved or dropped without regard to their types. */
    void checkWholeValues(int slots) {
        int before = depth;
        while (depth > before - slots) {
            int type = popSlot();
            boolean whole = type == Types.HIGH
                    ? depth > before - slots && Types.isWide(popSlot())
                    : type != Types.TOP && !Types.isWide(type);
            if (!whole) {
                throw badOperand("category1 type");
            }
        }
        depth = before;
    }

    /** The rejection of the slot that was popped last. */
    Rejection badOperand(String expected) {
        return Rejection.of(
                "Bad type on operand stack", types.mismatch(stack[depth], "stack[" + depth + "]", expected));
    }

    /** Checks that a local holds a primitive type, or for {@link Types#OBJECT} any reference, and returns its type. */
    int load(int slot, int expected) {
        int found = locals[slot];
        boolean fits = expected == Types.OBJECT
                ? Types.isReference(found)
                : found == expected && (!Types.isWide(found) || locals[slot + 1] == Types.HIGH);
        if (!fits) {
            String wanted = expected == Types.OBJECT ? "reference type" : types.describe(expected);
            throw Rejection.of("Bad local variable type", types.mismatch(found, "locals[" + slot + "]", wanted));
        }
        if (subroutines != ActiveSubroutines.NONE) {
            store(slot, found);
        }
        return found;
    }

    void store(int slot, int type) {
        locals[slot] = type;
        subroutines = subroutines.using(slot);
        revision++;
        if (Types.isWide(type)) {
            store(slot + 1, Types.HIGH);
        }
    }

    /** Changes every copy of an object's type, once its constructor has run. */
    void replace(int from, int to) {
        for (int slot = 0; slot < locals.length; slot++) {
            if (locals[slot] == from) {
                store(slot, to);
            }
        }
        for (int slot = 0; slot < depth; slot++) {
            if (stack[slot] == from) {
                stack[slot] = to;
            }
        }
    }

    /** Makes unusable the objects that await their constructor, {@code this} aside. */
    void forgetNewObjects() {
        for (int[] slots : List.of(locals, stack)) {
            for (int slot = 0; slot < slots.length; slot++) {
                slots[slot] = Types.isNew(slots[slot]) ? Types.TOP : slots[slot];
            }
        }
    }
}
