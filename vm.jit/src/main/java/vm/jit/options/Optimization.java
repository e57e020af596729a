package vm.jit.options;

import vm.api.plugin.Option;

/** The optimisations, each of which has an option that turns it off. */
public enum Optimization {
    OSR("osr", "Enter compiled code in the middle of a hot loop"),
    INLINING("inline", "Inline small and hot methods"),
    BRANCH_PROFILES("prune", "Leave out branches, failed checks and handlers that have never run"),
    TYPE_PROFILES("type-profile", "Call the methods of the receivers seen so far directly, behind a test of the class"),
    HIERARCHY("hierarchy", "Call a method directly for as long as no loaded class overrides it"),
    FOLDING("fold", "Treat static finals, trusted finals and stable fields as constants"),
    REDUNDANCY("reuse", "Remove repeated checks, loads and arithmetic"),
    INTRINSICS("intrinsics", "Call intrinsics without a frame"),
    HOISTING("hoist", "Move invariant checks and loads out of loops"),
    POLL_REMOVAL("counted-loops", "Leave safepoint checks out of simple counted loops"),
    ESCAPE_ANALYSIS("escape", "Keep the fields of objects that do not escape in locals");

    private final String key;
    private final String help;

    Optimization(String key, String help) {
        this.key = key;
        this.help = help;
    }

    Option<Boolean> option() {
        return Option.toggle("jit." + key, true, help);
    }
}
