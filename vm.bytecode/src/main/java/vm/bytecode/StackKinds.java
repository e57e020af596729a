package vm.bytecode;

import vm.api.model.Kind;

/** The kinds on an operand stack, as an immutable list from the top down, so that instructions share most of it. */
final class StackKinds {
    static final StackKinds EMPTY = new StackKinds();

    final int depth;
    final Kind top;
    final StackKinds rest;

    private StackKinds() {
        depth = 0;
        top = Kind.VOID;
        rest = this;
    }

    private StackKinds(StackKinds rest, Kind top) {
        this.depth = rest.depth + 1;
        this.top = top;
        this.rest = rest;
    }

    StackKinds pushSlot(Kind kind) {
        return new StackKinds(this, kind);
    }

    StackKinds pushValue(Kind kind) {
        return switch (kind.slots()) {
            case 0 -> this;
            case 1 -> pushSlot(kind);
            default -> pushSlot(kind).pushSlot(Kind.VOID);
        };
    }

    StackKinds cutTo(int slots) {
        StackKinds stack = this;
        while (stack.depth > slots) {
            stack = stack.rest;
        }
        return stack;
    }

    Kind get(int slot) {
        return cutTo(slot + 1).top;
    }

    /** Slots on which the two disagree become unusable. Returns this very object if none does. */
    StackKinds merge(StackKinds other) {
        StackKinds merged = this;
        for (StackKinds a = this, b = other; a != b; a = a.rest, b = b.rest) {
            if (a.top != b.top && a.top != Kind.VOID) {
                merged = merged.without(a.depth - 1);
            }
        }
        return merged;
    }

    private StackKinds without(int slot) {
        StackKinds result = cutTo(slot).pushSlot(Kind.VOID);
        while (result.depth < depth) {
            result = result.pushSlot(get(result.depth));
        }
        return result;
    }
}
