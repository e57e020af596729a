package vm.jit.parse;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import vm.api.engine.Assumption;
import vm.api.engine.LinkedCall;
import vm.api.engine.LinkedCall.Dispatch;
import vm.api.engine.TypeProfile;
import vm.api.model.GuestClass;
import vm.api.model.GuestMethod;
import vm.jit.ir.Node;
import vm.jit.ir.ObjectType;
import vm.jit.ir.Stub;
import vm.jit.ir.Trap;
import vm.jit.options.Optimization;
import vm.jit.runtime.Selector;

/** Finds the targets of a call that depends on its receiver: from its type, the class hierarchy, or the profile. */
final class VirtualCalls {
    /** The least share of a call's receivers for which a class gets a test of its own, where there are many classes. */
    private static final double MIN_SHARE = 0.3;

    private record Candidate(GuestClass type, GuestMethod target, double share) {}

    private final Unit unit;
    private final Builder builder;
    private final InliningPolicy policy;

    VirtualCalls(Unit unit, InliningPolicy policy) {
        this.unit = unit;
        this.builder = unit.builder;
        this.policy = policy;
    }

    @Nullable
    Node call(LinkedCall call, @Nullable Node[] arguments) {
        Node receiver = Objects.requireNonNull(arguments[0]);
        GuestMethod certain = certainTarget(call, builder.typeOf(receiver));
        if (certain != null) {
            unit.throwing.nonNull(receiver);
            return unit.invocations.callDirectly(certain, arguments);
        }
        // For an interface, a test of the class is no dearer than the test that it implements the interface.
        TypeProfile profile = builder.at().method.profile().peekTypes(builder.at().bci);
        List<Candidate> candidates = candidates(call, profile);
        if (call.requiredInterface() == null || candidates.size() != 1 || !coversAll(candidates)) {
            GuestMethod only = assumeOnlyTarget(call, receiver);
            if (only != null) {
                return unit.invocations.callDirectly(only, arguments);
            }
        }
        return callByClass(call, arguments, candidates);
    }

    private static @Nullable GuestMethod certainTarget(LinkedCall call, ObjectType type) {
        GuestClass exact = type.exact();
        if (exact != null) {
            // On a path that a failed check has cut off, the receiver may be of any class.
            return exact.isSubtypeOf(call.method().owner()) && isLinked(exact) ? Selector.targetFor(call, exact) : null;
        }
        GuestClass required = call.requiredInterface();
        return call.dispatch() == Dispatch.DIRECT && required != null && type.isSubtypeOf(required)
                ? call.method()
                : null;
    }

    private static boolean isLinked(GuestClass type) {
        return type.state() != GuestClass.State.LOADED;
    }

    /** Guards that no loaded class overrides the one target, and returns that; or adds nothing and returns null. */
    private @Nullable GuestMethod assumeOnlyTarget(LinkedCall call, Node receiver) {
        GuestClass required = call.requiredInterface();
        GuestClass declared = required != null ? required : call.method().owner();
        GuestClass known = builder.typeOf(receiver).bound();
        GuestClass bound = known != null && known.isSubtypeOf(declared) ? known : declared;
        if (!unit.options.allows(Optimization.HIERARCHY)
                || call.dispatch() != Dispatch.VIRTUAL
                || bound.isArray()
                || !unit.mayBet(Trap.Reason.HIERARCHY)) {
            return null;
        }
        Assumption assumption = unit.vm.linker().assumeSingleTarget(bound, call.method());
        if (assumption == null || !unit.mayPin(assumption.target.owner())) {
            return null;
        }
        unit.throwing.nonNull(receiver);
        if (required != null) {
            builder.guard(builder.isNonZero(unit.types.isInstance(receiver, required)), Trap.Reason.HIERARCHY);
        }
        builder.guard(builder.isNonZero(builder.ask(Stub.STILL_HOLDS, assumption, receiver)), Trap.Reason.HIERARCHY);
        // All receivers select the target, so all inherit from its class.
        builder.facts.addType(builder.path(), receiver, ObjectType.subtypeOf(assumption.target.owner()));
        return assumption.target;
    }

    private @Nullable Node callByClass(LinkedCall call, @Nullable Node[] arguments, List<Candidate> candidates) {
        Node receiver = Objects.requireNonNull(arguments[0]);
        boolean bets = coversAll(candidates) && unit.mayBet(Trap.Reason.RECEIVER);
        double frequency = builder.frequency();
        double rest = 1;
        Join join = new Join(builder);
        for (int i = 0; i < candidates.size(); i++) {
            Candidate candidate = candidates.get(i);
            Comparison matches = unit.types.hasClass(receiver, candidate.type);
            unit.pin(candidate.type);
            if (bets && i == candidates.size() - 1) {
                builder.guard(matches, Trap.Reason.RECEIVER);
                join.add(unit.invocations.callDirectly(candidate.target, arguments));
                return join.mergeValue();
            }
            rest = Math.max(0.01, rest - candidate.share);
            Path other = builder.split(matches, frequency * candidate.share, frequency * rest);
            join.add(unit.invocations.callDirectly(candidate.target, arguments));
            builder.resume(other);
        }
        join.add(callAnyClass(call, unit.throwing.nonNull(receiver), unit.invocations.withoutGaps(arguments)));
        return join.mergeValue();
    }

    private @Nullable Node callAnyClass(LinkedCall call, Node receiver, Node[] arguments) {
        Node[] inputs = new Node[1 + arguments.length];
        inputs[0] = unit.types.classId(receiver);
        System.arraycopy(arguments, 0, inputs, 1, arguments.length);
        return unit.invocations.call(Selector.of(call, unit.vm.classTable()), call.method(), inputs);
    }

    /** The receivers seen so far whose methods are worth a test of their own, commonest first. */
    private List<Candidate> candidates(LinkedCall call, @Nullable TypeProfile profile) {
        List<Candidate> candidates = new ArrayList<>(2);
        if (profile != null && unit.options.allows(Optimization.TYPE_PROFILES)) {
            long first = profile.firstCount;
            long second = profile.secondCount;
            long others = profile.otherCount;
            double total = (double) (first + second + others);
            double minShare = others == 0 ? 0 : MIN_SHARE;
            addCandidate(candidates, call, profile.firstId, (double) first / total, minShare);
            addCandidate(candidates, call, profile.secondId, (double) second / total, minShare);
        }
        return candidates;
    }

    private void addCandidate(List<Candidate> candidates, LinkedCall call, int classId, double share, double minShare) {
        GuestClass type =
                classId != 0 && share > minShare ? unit.vm.classTable().find(classId) : null;
        if (type == null
                || !unit.mayPin(type)
                || !type.isSubtypeOf(call.method().owner())) {
            return;
        }
        GuestMethod target = Selector.targetFor(call, type);
        if (target != null
                && (target.intrinsic() != null || policy.shouldInline(target, builder.frequency() * share))) {
            boolean isCommonest = candidates.isEmpty() || share > candidates.getFirst().share;
            candidates.add(isCommonest ? 0 : 1, new Candidate(type, target, share));
        }
    }

    private static boolean coversAll(List<Candidate> candidates) {
        double share = 0;
        for (Candidate candidate : candidates) {
            share += candidate.share;
        }
        return share > 1 - 1e-12;
    }
}
