package vm.jit.parse;

import vm.api.model.GuestClass;
import vm.api.model.GuestMethod;
import vm.api.model.GuestMethod.Mark;
import vm.jit.options.JitOptions;
import vm.jit.options.Optimization;
import vm.jit.runtime.History;

/** Decides which calls are inlined. All that is emitted must be compiled twice more by the host, so it is frugal. */
final class InliningPolicy {
    /** No larger than the call would be. */
    private static final int TRIVIAL_SIZE = 12;

    private static final int SMALL_SIZE = 35;
    private static final double WARM_FREQUENCY = 0.02;
    private static final double HOT_FREQUENCY = 0.2;
    private static final int MAX_DEPTH = 12;
    private static final int MAX_FORCED_DEPTH = 40;
    private static final int MAX_FORCED_GRAPH = 3000;

    /** An exit lays out inlined frames past the end that the method's entry has checked. */
    private static final int MAX_INLINED_SLOTS = 256;

    private final Unit unit;
    private final JitOptions options;

    InliningPolicy(Unit unit) {
        this.unit = unit;
        this.options = unit.options;
    }

    boolean shouldInline(GuestMethod target, double frequency) {
        Activation at = unit.builder.at();
        int graphSize = unit.builder.size();
        if (!canInline(target, at) || at.depth > MAX_FORCED_DEPTH || graphSize > MAX_FORCED_GRAPH) {
            return false;
        }
        if (target.is(Mark.FORCE_INLINE) || target.is(Mark.LAMBDA_FORM)) {
            return true;
        }
        int size = target.body().code().length;
        int recursions = 0;
        int depth = 0;
        for (Activation outer = at; outer != null; outer = outer.caller) {
            recursions += outer.method.equals(target) ? 1 : 0;
            depth += outer.method.is(Mark.FORCE_INLINE) || outer.method.is(Mark.LAMBDA_FORM) ? 0 : 1;
        }
        if (recursions > 1 || depth > MAX_DEPTH) {
            return false;
        }
        if (size <= TRIVIAL_SIZE) {
            return true;
        }
        int knownGraph = History.of(target).graphSize;
        if (recursions == 0 && knownGraph > options.inlineBudget / 2) {
            return false;
        }
        return size <= SMALL_SIZE
                ? frequency >= WARM_FREQUENCY && graphSize < options.inlineBudget * 3 / 2
                : frequency >= HOT_FREQUENCY && size <= options.inlineSize && graphSize < options.inlineBudget;
    }

    private boolean canInline(GuestMethod target, Activation at) {
        GuestClass.State state = target.owner().state();
        return options.allows(Optimization.INLINING)
                && !target.isNative()
                && !target.isAbstract()
                && !target.is(Mark.DONT_INLINE)
                && target.intrinsic() == null
                && state != GuestClass.State.LOADED
                && at.inlinedSlots() + target.body().maxLocals() + target.body().maxStack() < MAX_INLINED_SLOTS;
    }
}
