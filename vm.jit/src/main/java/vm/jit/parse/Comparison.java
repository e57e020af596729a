package vm.jit.parse;

import static vm.bytecode.Opcodes.LCMP;

import vm.jit.ir.Condition;
import vm.jit.ir.Node;

/** A test of two ints, two longs or two references. */
record Comparison(Condition condition, Node left, Node right) {
    /** Puts it in the one form under which facts are kept. */
    static Comparison of(Condition condition, Node left, Node right) {
        if (condition == Condition.IN_BOUNDS || condition == Condition.OUT_OF_BOUNDS) {
            return new Comparison(condition, left, right);
        }
        if (left.isArithmetic(LCMP) && right.isConstant(0)) {
            return of(condition, left.inputs[0], left.inputs[1]);
        }
        return left.isFloating() && !right.isConstant()
                ? new Comparison(condition.mirrored(), right, left)
                : new Comparison(condition, left, right);
    }

    Comparison opposite() {
        return new Comparison(condition.opposite(), left, right);
    }
}
