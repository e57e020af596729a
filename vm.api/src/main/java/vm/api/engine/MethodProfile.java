package vm.api.engine;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * What interpreters have seen of one method, for the {@link Compiler}. Threads update it without synchronisation, so the
 * counts are hints. An instruction that has no entry, or only zero counts, has not been interpreted.
 */
public final class MethodProfile {
    public long invocations;
    public long backEdges;

    /** The count of invocations at which {@link Compiler#methodIsHot} is next called. Only the compiler moves it. */
    public long nextInvocations;

    /** The count of back edges at which {@link Compiler#loopIsHot} is next called. Only the compiler moves it. */
    public long nextBackEdges;

    private final Map<Integer, long[]> branches = new ConcurrentHashMap<>(2);
    private final Map<Integer, TypeProfile> types = new ConcurrentHashMap<>(2);

    /**
     * The counters of the branch at {@code bci}, for an interpreter to keep and increment. A conditional branch has two:
     * not taken, then taken. A switch has one for each case in order, then one for the default.
     */
    public long[] branch(int bci, int ways) {
        return branches.computeIfAbsent(bci, _ -> new long[ways]);
    }

    public long @Nullable [] peekBranch(int bci) {
        return branches.get(bci);
    }

    /** The receivers of the virtual call at {@code bci}, or the objects that its type test has met. */
    public TypeProfile types(int bci) {
        return types.computeIfAbsent(bci, _ -> new TypeProfile());
    }

    public @Nullable TypeProfile peekTypes(int bci) {
        return types.get(bci);
    }
}
