package vm.kernel.classes;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Numbers for the methods that guest objects refer to. */
final class MethodIds {
    private volatile @Nullable RuntimeMethod[] table = new RuntimeMethod[1024];
    private final Deque<Integer> free = new ArrayDeque<>();
    private int last;

    synchronized int assign(RuntimeMethod method) {
        if (method.id == 0) {
            int id = free.isEmpty() ? ++last : free.pop();
            @Nullable RuntimeMethod[] grown = id < table.length ? table : Arrays.copyOf(table, 2 * id);
            grown[id] = method;
            table = grown;
            method.id = id;
        }
        return method.id;
    }

    RuntimeMethod get(int id) {
        return Objects.requireNonNull(table[id], "no method has this id");
    }

    synchronized void release(RuntimeMethod method) {
        if (method.id != 0) {
            table[method.id] = null;
            free.push(method.id);
        }
    }
}
