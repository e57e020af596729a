package vm.interp.threaded;

import static vm.bytecode.Opcodes.ALOAD_0;
import static vm.bytecode.Opcodes.ARRAYLENGTH;
import static vm.bytecode.Opcodes.DCMPG;
import static vm.bytecode.Opcodes.GETFIELD;
import static vm.bytecode.Opcodes.GETSTATIC;
import static vm.bytecode.Opcodes.IASTORE;
import static vm.bytecode.Opcodes.IINC;
import static vm.bytecode.Opcodes.INVOKESTATIC;
import static vm.bytecode.Opcodes.SALOAD;

import java.lang.reflect.Modifier;
import java.util.Objects;
import vm.api.classfile.MethodBody;
import vm.api.engine.LinkedCall;
import vm.api.model.GuestClass;
import vm.api.model.GuestField;
import vm.api.model.GuestMethod;
import vm.api.model.Kind;
import vm.bytecode.Instructions;

/**
 * Runs trivial callees, such as getters and plain constructors, with no frame, by translating them in place. Such a callee
 * has no branch, writes no local and reaches no safepoint. If it throws, its {@link Site} still shows it on the stack.
 */
final class Inliner {
    private static final int MAX_BYTES = 48;
    private static final int MAX_DEPTH = 4;
    private static final int REFUSED = -1;
    private static final int GETTER_BYTES = 5;

    private Inliner() {}

    static boolean tryInline(Scope at, LinkedCall call) {
        int room = stackNeeded(call, 1);
        if (room == REFUSED || (at.caller == null && !at.stack.hasRoomFor(room))) {
            return false;
        }
        GuestMethod callee = call.method();
        if (isGetter(callee)) {
            // The read's own null check, at the call's site, is the check of the receiver.
            HeapTranslator.getField(at, (GuestField) Objects.requireNonNull(Linkage.peek(callee, 1)));
            at.stack.push(NumberTranslator.narrowed(at.stack.pop(callee.resultKind()), callee.resultKind()));
        } else {
            at.stack.flushUnlessLeaves(callee.argumentSlots());
            if (call.checksReceiver()) {
                checkReceiver(at, at.stack.depth() - callee.argumentSlots());
            }
            translateBody(at.enter(callee));
        }
        return true;
    }

    private static boolean isGetter(GuestMethod method) {
        byte[] code = method.body().code();
        return !method.isStatic()
                && method.argumentSlots() == 1
                && method.resultKind() != Kind.VOID
                && code.length == GETTER_BYTES
                && Instructions.opcode(code, 0) == ALOAD_0
                && Instructions.opcode(code, 1) == GETFIELD;
    }

    private static void checkReceiver(Scope at, int position) {
        Operand receiver = at.stack.get(position);
        boolean isThis = receiver.isSlot() && receiver.slot == 0 && at.code.blocks.keepsThis();
        if (!receiver.nonNull && !isThis) {
            at.stack.flush();
            at.stack.emit(FieldsNodes.nullCheck(receiver, at.faultSite()));
            if (receiver.isSlot()) {
                at.stack.set(position, Operand.slot(receiver.slot, Kind.REFERENCE, true));
            }
        }
    }

    private static void translateBody(Scope at) {
        int opcode;
        while (!Instructions.isReturn(opcode = Instructions.generalOpcode(at.bytes, at.bci))) {
            StraightTranslator.translate(at, opcode, isLinked(opcode) ? Linkage.peek(at.method, at.bci) : null);
            at.bci = Instructions.next(at.bytes, at.bci);
        }
        OperandStack stack = at.stack;
        Kind kind = at.method.resultKind();
        int resultStart = stack.depth() - kind.slots();
        if (resultStart > at.firstArgument + at.method.argumentSlots()) {
            stack.flush(); // What it leaves on its stack may yet throw.
        }
        Operand result = kind == Kind.VOID ? Operand.FILLER : stack.get(resultStart);
        stack.drop(stack.depth() - at.firstArgument);
        if (kind != Kind.VOID) {
            stack.push(NumberTranslator.narrowed(result, kind), kind);
        }
    }

    private static boolean isLinked(int opcode) {
        return Linkage.isNeededBy(opcode) || Linkage.isTypeTest(opcode);
    }

    /** The stack entries that the callee needs above its arguments, or {@link #REFUSED}. */
    private static int stackNeeded(LinkedCall call, int depth) {
        GuestMethod callee = call.method();
        if (depth > MAX_DEPTH
                || (callee.accessFlags() & (Modifier.NATIVE | Modifier.ABSTRACT | Modifier.SYNCHRONIZED)) != 0
                || !CallTranslator.isSimple(call)
                || callee.owner().state() == GuestClass.State.LOADED) {
            return REFUSED;
        }
        MethodBody body = callee.body();
        byte[] code = body.code();
        if (code.length > MAX_BYTES || !body.handlers().isEmpty() || !isStraight(code) || callee.intrinsic() != null) {
            return REFUSED;
        }
        int nested = 0;
        for (int bci = 0; bci < code.length; bci = Instructions.next(code, bci)) {
            if (isLinked(Instructions.generalOpcode(code, bci))) {
                Object linked = Linkage.peek(callee, bci);
                int needed = linked == null ? REFUSED : 0;
                if (linked instanceof LinkedCall inner && CallTranslator.treeIntrinsic(inner) == null) {
                    needed = stackNeeded(inner, depth + 1);
                }
                if (needed == REFUSED) {
                    return REFUSED;
                }
                nested = Math.max(nested, needed);
            }
        }
        return body.maxStack() + nested;
    }

    private static boolean isStraight(byte[] code) {
        int bci = 0;
        while (isTrivial(Instructions.generalOpcode(code, bci))) {
            bci = Instructions.next(code, bci);
        }
        return bci == code.length - 1 && Instructions.isReturn(Instructions.opcode(code, bci));
    }

    private static boolean isTrivial(int opcode) {
        return opcode <= SALOAD
                || (opcode >= IASTORE && opcode <= DCMPG && opcode != IINC)
                || (opcode >= GETSTATIC && opcode <= INVOKESTATIC)
                || opcode == ARRAYLENGTH
                || Linkage.isTypeTest(opcode);
    }
}
