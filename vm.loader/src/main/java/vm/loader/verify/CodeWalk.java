package vm.loader.verify;

import static vm.bytecode.Opcodes.INVOKESPECIAL;

import vm.api.classfile.MethodBody.ExceptionHandler;
import vm.bytecode.Instructions;

/** What both kinds of verification do at each instruction: apply it, and follow its jumps and its exception handlers. */
abstract class CodeWalk {
    final MethodContext method;
    final Types types;
    final byte[] code;
    final Frame frame;

    private final Effects effects;
    /** For each handler, the {@link Frame#revision} that it has last been shown. */
    private final int[] shown;

    CodeWalk(MethodContext method) {
        this.method = method;
        this.types = method.types;
        this.code = method.code;
        this.frame = method.entryFrame();
        this.effects = new Effects(method, frame);
        this.shown = new int[method.handlers.length];
    }

    /** Takes note that control reaches {@code target} with the frame's locals, and the given stack. */
    abstract void flowTo(int target, int[] stack, int depth);

    /** Checks one instruction. Returns whether control can go on to the next. */
    final boolean step(int bci) {
        int opcode = Instructions.generalOpcode(code, bci);
        flowToHandlers(bci);
        boolean thisWasUninitialized = frame.thisUninitialized;
        effects.apply(bci, opcode);
        if (opcode == INVOKESPECIAL) {
            // A constructor that throws leaves its object neither fresh nor finished: handlers must cope with both.
            boolean thisIsUninitialized = frame.thisUninitialized;
            frame.thisUninitialized = thisWasUninitialized;
            flowToHandlers(bci);
            frame.thisUninitialized = thisIsUninitialized;
        }
        for (int target : Instructions.targets(code, bci)) {
            jumpTo(target);
        }
        return Instructions.fallsThrough(opcode);
    }

    final void jumpTo(int target) {
        flowTo(target, frame.stack, frame.depth);
    }

    final void flowToHandlers(int bci) {
        for (int i = 0; i < shown.length; i++) {
            ExceptionHandler handler = method.handlers[i];
            if (shown[i] != frame.revision && bci >= handler.start() && bci < handler.end()) {
                shown[i] = frame.revision;
                Rejection.unless(frame.stack.length > 0, "Operand stack overflow");
                flowTo(handler.target(), new int[] {method.caughtBy(handler)}, 1);
            }
        }
    }
}
