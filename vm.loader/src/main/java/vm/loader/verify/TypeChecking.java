package vm.loader.verify;

import org.jspecify.annotations.Nullable;
import vm.loader.classfile.Bytes;
import vm.loader.verify.StackMaps.Declared;

/** Verification by type checking (JVMS 4.10.1): one pass, against the frames that the method declares. */
final class TypeChecking extends CodeWalk {
    private @Nullable Declared[] declared = {};

    TypeChecking(MethodContext method) {
        super(method);
    }

    void run() {
        StaticConstraints constraints = new StaticConstraints(method);
        constraints.markStarts();
        constraints.checkHandlers();
        checkLocalVariableRanges();
        declared = StackMaps.of(method);
        boolean reached = true;
        for (int bci = 0; bci < code.length; bci++) {
            if (!method.starts[bci]) {
                continue;
            }
            method.bci = bci;
            Declared next = declared[bci];
            if (next != null) {
                String mismatch = reached ? mismatch(next, frame.stack, frame.depth) : null;
                if (mismatch != null) {
                    throw Rejection.of("Instruction type does not match stack map", mismatch);
                }
                frame.setTo(next.locals(), next.stack(), next.stack().length, next.thisUninitialized());
            } else if (!reached) {
                throw Rejection.of("Expecting a stack map frame", "Expected stackmap frame at this location.");
            }
            constraints.checkOperands(bci);
            reached = step(bci);
        }
        Rejection.unless(!reached, "Control flow falls through code end");
    }

    private void checkLocalVariableRanges() {
        byte[] bytes = method.pool.bytes();
        for (int entry : method.body.localVariables()) {
            int start = Bytes.u2(bytes, entry);
            if (!method.starts[start] || !method.starts[start + Bytes.u2(bytes, entry + 2)]) {
                throw Rejection.malformed("Illegal local variable table range at " + start);
            }
        }
    }

    @Override
    void flowTo(int target, int[] stack, int depth) {
        boolean isJump = stack == frame.stack;
        Declared expected = declared[target];
        if (expected == null) {
            throw Rejection.of(
                    "Expecting a stackmap frame at branch target " + target,
                    "Expected stackmap frame at this location.");
        }
        String mismatch = mismatch(expected, stack, depth);
        if (mismatch != null) {
            String headline = isJump
                    ? "Inconsistent stackmap frames at branch target "
                    : "Stack map does not match the one at exception handler ";
            throw Rejection.of(headline + target, mismatch);
        }
    }

    /** Why the present state cannot pass for a declared frame, or null if it can. */
    private @Nullable String mismatch(Declared expected, int[] stack, int depth) {
        if (depth != expected.stack().length) {
            return "Current frame's stack size doesn't match stackmap.";
        }
        String mismatch = mismatch("locals", frame.locals, expected.locals());
        if (mismatch == null) {
            mismatch = mismatch("stack", stack, expected.stack());
        }
        return mismatch == null && frame.thisUninitialized && !expected.thisUninitialized()
                ? "Current frame's flags are not assignable to stack map frame's."
                : mismatch;
    }

    private @Nullable String mismatch(String part, int[] found, int[] expected) {
        for (int slot = 0; slot < expected.length; slot++) {
            if (found[slot] != expected[slot] && !types.isAssignable(found[slot], expected[slot])) {
                String place = part + "[" + slot + "]";
                return types.mismatch(
                        found[slot], place, types.describe(expected[slot]) + " (stack map, " + place + ")");
            }
        }
        return null;
    }
}
