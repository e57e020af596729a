package vm.interp.threaded;

import org.jspecify.annotations.Nullable;
import vm.api.classfile.Descriptors;
import vm.api.engine.Frames;
import vm.api.engine.LinkedCall;
import vm.api.engine.TypeProfile;
import vm.api.model.GuestMethod;
import vm.api.model.Kind;
import vm.api.natives.Intrinsic;
import vm.api.runtime.Root;
import vm.bytecode.Instructions;

/** Translates one invoke instruction: into an intrinsic's node, into the callee's own code, or into a {@link Call}. */
final class CallTranslator {
    private final Scope at;
    private final OperandStack stack;
    private final LinkedCall call;

    // The leaves that the call's node will copy, and where to.
    private final Operand[] values = new Operand[Call.MAX_COPIES];
    private final int[] to = new int[Call.MAX_COPIES];
    private int copies;

    private CallTranslator(Scope at, LinkedCall call) {
        this.at = at;
        this.stack = at.stack;
        this.call = call;
    }

    static void translate(Scope at, LinkedCall call) {
        Intrinsic intrinsic = treeIntrinsic(call);
        if (intrinsic != null) {
            callIntrinsic(at, call, intrinsic);
        } else if (!Inliner.tryInline(at, call)) {
            new CallTranslator(at, call).emitCall();
        }
    }

    /** Whether the call always runs its method, with just the arguments and result that the instruction shows. */
    static boolean isSimple(LinkedCall call) {
        return !Selector.isNeededBy(call)
                && call.appendix() == null
                && call.method().handlePrimitive() == null;
    }

    /** The call's intrinsic, if it can be a node in a tree. */
    static @Nullable Intrinsic treeIntrinsic(LinkedCall call) {
        GuestMethod method = call.method();
        if (call.stackSlots() > (call.checksReceiver() ? 1 : Intrinsics.MAX_SLOTS)
                || method.resultKind() == Kind.VOID
                || !isSimple(call)) {
            return null;
        }
        Intrinsic intrinsic = method.intrinsic();
        return intrinsic == null || intrinsic.mayDecline() ? null : intrinsic;
    }

    private static void callIntrinsic(Scope at, LinkedCall call, Intrinsic intrinsic) {
        int slots = call.stackSlots();
        Operand b = slots == 2 ? at.stack.pop() : Operand.ZERO;
        Operand a = slots >= 1 ? at.stack.pop() : Operand.ZERO;
        Node node = switch (slots) {
            case 0 -> IntrinsicsNodes.none(intrinsic);
            case 1 ->
                call.checksReceiver()
                        ? IntrinsicsNodes.receiver(intrinsic, a, at.faultSite())
                        : IntrinsicsNodes.one(intrinsic, a);
            default -> IntrinsicsNodes.two(intrinsic, a, b);
        };
        at.stack.push(Operand.tree(node, call.method().resultKind(), a, b));
    }

    private void emitCall() {
        int slots = call.stackSlots();
        stack.flushBeneath(slots);
        int first = stack.depth() - slots;
        boolean hasReceiver = call.checksReceiver() || Selector.isNeededBy(call);
        Operand receiver = hasReceiver ? receiver(first) : null;
        for (int slot = hasReceiver ? 1 : 0; slot < slots; slot++) {
            pass(stack.get(first + slot), slot);
        }
        Root appendix = call.appendix();
        if (appendix != null) {
            pass(StraightTranslator.object(appendix), slots);
        }
        stack.drop(slots);
        Site site = at.safepointSite();
        stack.emitValue(receiver == null ? plain(site) : on(site, receiver), resultKind(), false);
    }

    /** The node reads its receiver last, so that must be a leaf unless all other arguments are. */
    private Operand receiver(int first) {
        Operand receiver = stack.get(first);
        for (int position = first + 1; position < stack.depth() && !receiver.isLeaf(); position++) {
            if (!stack.get(position).isLeaf()) {
                stack.emit(receiver.node(), calleeSlot(0));
                return Operand.slot(calleeSlot(0), Kind.REFERENCE);
            }
        }
        return receiver;
    }

    private void pass(Operand argument, int slot) {
        if (argument == Operand.FILLER) {
            return;
        }
        if (argument.isAffine() && copies < Call.MAX_COPIES) {
            values[copies] = argument;
            to[copies++] = calleeSlot(slot) * Frames.SLOT;
        } else {
            stack.emit(argument.node(), calleeSlot(slot));
        }
    }

    private int calleeSlot(int slot) {
        return at.code.frameSize / Frames.SLOT + slot;
    }

    private Kind resultKind() {
        if (isSimple(call) && !call.method().isStatic()) {
            return call.method().resultKind();
        }
        String descriptor = at.method.owner().pool().symbols().descriptor(Instructions.poolIndex(at.bytes, at.bci));
        Kind kind = Kind.of(Descriptors.result(descriptor));
        // A method handle's target may return any int for a smaller type.
        return kind == call.method().resultKind() && call.method().handlePrimitive() == null ? kind : kind.onStack();
    }

    private Call plain(Site site) {
        Operand[] v = values;
        return switch (copies) {
            case 0 -> CallNodes.plain0(site, call, null);
            case 1 -> CallNodes.plain1(site, call, null, to[0], v[0]);
            case 2 -> CallNodes.plain2(site, call, null, to[0], v[0], to[1], v[1]);
            case 3 -> CallNodes.plain3(site, call, null, to[0], v[0], to[1], v[1], to[2], v[2]);
            default -> CallNodes.plain4(site, call, null, to[0], v[0], to[1], v[1], to[2], v[2], to[3], v[3]);
        };
    }

    private Call on(Site site, Operand receiver) {
        TypeProfile types = Selector.isNeededBy(call) ? at.typeProfile() : null;
        Operand[] v = values;
        return switch (copies) {
            case 0 -> CallNodes.on0(site, call, types, receiver);
            case 1 -> CallNodes.on1(site, call, types, receiver, to[0], v[0]);
            case 2 -> CallNodes.on2(site, call, types, receiver, to[0], v[0], to[1], v[1]);
            case 3 -> CallNodes.on3(site, call, types, receiver, to[0], v[0], to[1], v[1], to[2], v[2]);
            default -> CallNodes.on4(site, call, types, receiver, to[0], v[0], to[1], v[1], to[2], v[2], to[3], v[3]);
        };
    }
}
