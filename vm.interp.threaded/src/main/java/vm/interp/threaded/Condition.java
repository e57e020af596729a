package vm.interp.threaded;

import static vm.bytecode.Opcodes.IFEQ;
import static vm.bytecode.Opcodes.IFNULL;

import vm.api.model.Kind;

/** What a conditional branch asks, as one of three comparisons that may be negated. In the order of the opcodes. */
enum Condition {
    EQUAL(0, true),
    NOT_EQUAL(0, false),
    LESS(-1, true),
    NOT_LESS(-1, false),
    GREATER(1, true),
    NOT_GREATER(1, false);

    private static final Condition[] ALL = values();

    /** Whether the bytecode jumps when the comparison holds, rather than when it fails. */
    final boolean jumpsIfTrue;

    private final int sign;

    Condition(int sign, boolean jumpsIfTrue) {
        this.sign = sign;
        this.jumpsIfTrue = jumpsIfTrue;
    }

    static Condition of(int opcode) {
        return ALL[opcode >= IFNULL ? opcode - IFNULL : (opcode - IFEQ) % ALL.length];
    }

    boolean holds(int a, int b) {
        return (Integer.signum(Integer.compare(a, b)) == sign) == jumpsIfTrue;
    }

    boolean isTestForZero(Operand b) {
        return sign == 0 && b.isConstant() && b.bits == 0;
    }

    Branch ofInts(Operand a, Operand b) {
        if (a.isFlag() && isTestForZero(b)) {
            return BranchNodes.ifFlagIsClear(Operand.slot(a.slot, Kind.REFERENCE), a.fieldOffset(), a.site());
        }
        return sign == 0
                ? BranchNodes.ifEqual(a, b)
                : sign < 0 ? BranchNodes.ifLess(a, b) : BranchNodes.ifGreater(a, b);
    }

    Branch ofInts(BackEdge edge, Operand a, Operand b) {
        if (sign == 0) {
            return LoopBranchNodes.loopEqual(edge, a, b);
        }
        return sign < 0 ? LoopBranchNodes.loopLess(edge, a, b) : LoopBranchNodes.loopGreater(edge, a, b);
    }

    Branch ofLongs(Operand a, Operand b) {
        if (sign == 0) {
            return BranchNodes.ifLongEqual(a, b);
        }
        return sign < 0 ? BranchNodes.ifLongLess(a, b) : BranchNodes.ifLongGreater(a, b);
    }
}
