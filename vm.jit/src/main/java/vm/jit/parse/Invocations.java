package vm.jit.parse;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import vm.api.classfile.Descriptors;
import vm.api.engine.LinkedCall;
import vm.api.engine.LinkedCall.Dispatch;
import vm.api.model.GuestClass;
import vm.api.model.GuestMethod;
import vm.api.model.Kind;
import vm.api.natives.Intrinsic;
import vm.api.runtime.Linker;
import vm.bytecode.StackEffects;
import vm.jit.ir.Condition;
import vm.jit.ir.FrameState;
import vm.jit.ir.Node;
import vm.jit.ir.ObjectType;
import vm.jit.ir.Op;
import vm.jit.ir.Trap;
import vm.jit.options.Optimization;

/**
 * Parses calls: finds the method that one runs, and then substitutes, inlines or calls it. Arguments are rows of slots.
 * A method here gives null for a result if there is none, or if the path has ended.
 */
final class Invocations {
    private final Unit unit;
    private final Builder builder;
    private final InliningPolicy policy;
    private final VirtualCalls virtualCalls;
    private final Substitutions substitutions;

    Invocations(Unit unit) {
        this.unit = unit;
        this.builder = unit.builder;
        this.policy = new InliningPolicy(unit);
        this.virtualCalls = new VirtualCalls(unit, policy);
        this.substitutions = new Substitutions(unit);
    }

    void invoke() {
        Activation at = builder.at();
        LinkedCall call = at.pool.peekCall(at.method, at.bci);
        if (call == null) {
            builder.exitUnreached();
            return;
        }
        @Nullable Node[] arguments = at.popSlots(call.stackSlots());
        if (call.appendix() != null) {
            arguments = Arrays.copyOf(arguments, arguments.length + 1);
            arguments[arguments.length - 1] = unit.values.object(call.appendix());
        }
        Node result = dispatch(call, arguments);
        Kind expected = StackEffects.pushed(at.pool.symbols(), at.code, at.bci);
        if (!builder.isDead() && expected != Kind.VOID) {
            at.push(result == null ? builder.zero(expected) : result);
        }
    }

    private @Nullable Node dispatch(LinkedCall call, @Nullable Node[] arguments) {
        if (call.dispatch() == Dispatch.VIRTUAL || call.requiredInterface() != null) {
            return virtualCalls.call(call, arguments);
        }
        if (call.checksReceiver()) {
            unit.throwing.nonNull(Objects.requireNonNull(arguments[0]));
        }
        if (call.dispatch() == Dispatch.STATIC
                && !unit.heap.requireInitialized(call.method().owner())) {
            return null;
        }
        return callDirectly(call.method(), arguments);
    }

    /** Runs exactly this method, whose receiver has been checked. */
    @Nullable
    Node callDirectly(GuestMethod target, @Nullable Node[] arguments) {
        unit.pin(target.owner());
        GuestMethod.HandlePrimitive primitive = target.handlePrimitive();
        if (primitive != null) {
            LinkedCall linked = linkHandle(primitive, arguments);
            return linked == null
                    ? call(target, target, withoutGaps(arguments))
                    : dispatch(linked, Arrays.copyOf(arguments, linked.stackSlots()));
        }
        Node substitute = substitutions.substitute(target, arguments);
        if (substitute != null) {
            return target.resultKind() == Kind.VOID ? null : substitute;
        }
        Intrinsic intrinsic = target.intrinsic();
        if (intrinsic != null && unit.options.allows(Optimization.INTRINSICS)) {
            return callIntrinsic(target, intrinsic, withoutGaps(arguments));
        }
        return policy.shouldInline(target, builder.frequency())
                ? MethodParser.inline(unit, target, arguments)
                : call(target, target, withoutGaps(arguments));
    }

    /** The call that a method handle primitive makes, if its handle or member is known. */
    private @Nullable LinkedCall linkHandle(GuestMethod.HandlePrimitive primitive, @Nullable Node[] arguments) {
        boolean isBasic = primitive == GuestMethod.HandlePrimitive.INVOKE_BASIC;
        Node known = Objects.requireNonNull(arguments[isBasic ? 0 : arguments.length - 1]);
        if (known.op != Op.OBJECT || !isOfLibraryClass(known, isBasic ? "MethodHandle" : "MemberName")) {
            return null;
        }
        Linker linker = unit.vm.linker();
        GuestMethod target = isBasic ? linker.entryOf(Values.refOf(known)) : linker.targetOf(Values.refOf(known));
        int slots = arguments.length - (isBasic ? 0 : 1);
        if (target.argumentSlots() != slots
                || (target.isStatic() && !target.owner().isInitialized())) {
            return null;
        }
        return switch (primitive) {
            case INVOKE_BASIC, LINK_TO_STATIC -> new LinkedCall(Dispatch.STATIC, target, slots, false, null, null);
            case LINK_TO_SPECIAL -> new LinkedCall(Dispatch.DIRECT, target, slots, true, null, null);
            case LINK_TO_VIRTUAL -> new LinkedCall(Dispatch.VIRTUAL, target, slots, true, null, null);
            case LINK_TO_INTERFACE -> new LinkedCall(Dispatch.VIRTUAL, target, slots, true, target.owner(), null);
            case LINK_TO_NATIVE -> null;
        };
    }

    private static boolean isOfLibraryClass(Node object, String simpleName) {
        for (GuestClass type = object.type.exact(); type != null; type = type.superclass()) {
            if (type.packageName().equals("java/lang/invoke") && type.name().endsWith("/" + simpleName)) {
                return true;
            }
        }
        return false;
    }

    private @Nullable Node callIntrinsic(GuestMethod target, Intrinsic intrinsic, Node[] arguments) {
        if (!intrinsic.mayDecline()) {
            return resultOf(target, addIntrinsic(target, intrinsic, arguments));
        }
        FrameState before = builder.replayState();
        Node bits = addIntrinsic(target, intrinsic, arguments);
        // One that allocates is sure to decline some day, when the thread's buffer is full.
        if (target.resultKind() != Kind.REFERENCE && unit.mayPrune(Trap.Reason.DECLINED)) {
            builder.guard(hasAccepted(bits), before, builder.at().trap(Trap.Reason.DECLINED));
            return resultOf(target, bits);
        }
        Join join = new Join(builder);
        Path declined = builder.splitOffRare(hasAccepted(bits));
        join.add(resultOf(target, bits));
        builder.resume(declined);
        join.add(call(target, target, arguments));
        return join.mergeValue();
    }

    /** Keeps a method's intrinsic in front of its compiled body. */
    void returnUnlessDeclined(GuestMethod root, @Nullable Node[] arguments) {
        Intrinsic intrinsic = root.intrinsic();
        if (intrinsic == null) {
            return;
        }
        Node bits = addIntrinsic(root, intrinsic, withoutGaps(arguments));
        Comparison accepted = intrinsic.mayDecline() ? hasAccepted(bits) : builder.isNonZero(builder.integer(1));
        Path declined = builder.split(accepted, 1, 1);
        builder.end(Op.RESULT, bits);
        builder.resume(declined);
    }

    private Node addIntrinsic(GuestMethod target, Intrinsic intrinsic, Node[] arguments) {
        if (!intrinsic.mayDecline() && Substitutions.isPure(target)) {
            return builder.pure(Op.INTRINSIC, Kind.LONG, 1, intrinsic, null, arguments);
        }
        Node bits = builder.opaque(Op.INTRINSIC, Kind.LONG, arguments);
        bits.data = intrinsic;
        return bits;
    }

    private Comparison hasAccepted(Node bits) {
        return Comparison.of(Condition.NOT_EQUAL, bits, unit.graph.constant(Kind.LONG, Intrinsic.DECLINED));
    }

    private @Nullable Node resultOf(GuestMethod target, Node bits) {
        Kind kind = target.resultKind().onStack();
        if (kind == Kind.VOID) {
            return null;
        }
        return kind == Kind.LONG ? bits : describe(builder.pure(Op.FROM_BITS, kind, 0, null, null, bits), target);
    }

    /** Calls a method, or a selector, and checks for an exception. */
    @Nullable
    Node call(Object callee, GuestMethod signature, Node[] arguments) {
        Node result = describe(addCall(callee, signature.resultKind().onStack(), arguments), signature);
        unit.throwing.afterCall();
        return result.kind == Kind.VOID ? null : result;
    }

    Node addCall(Object callee, Kind kind, Node... arguments) {
        Node call = builder.opaque(Op.CALL, kind, arguments);
        call.data = callee;
        call.position = builder.at().position();
        return call;
    }

    private static Node describe(Node result, GuestMethod method) {
        if (method.handlePrimitive() == null) {
            result.isBoolean = method.resultKind() == Kind.BOOLEAN;
            if (result.kind == Kind.REFERENCE) {
                result.type = ObjectType.declared(method.owner(), Descriptors.result(method.descriptor()));
            }
        }
        return result;
    }

    /** Fills the second slots of longs and doubles. */
    Node[] withoutGaps(@Nullable Node[] slots) {
        Node[] values = new Node[slots.length];
        Arrays.setAll(values, i -> Objects.requireNonNullElse(slots[i], builder.zero(Kind.LONG)));
        return values;
    }
}
