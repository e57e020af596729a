package vm.kernel.threads;

import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import vm.api.engine.FrameLayout;
import vm.api.engine.FrameLayouts;
import vm.api.gc.ReferenceUpdater;
import vm.api.model.GuestClass;
import vm.api.model.GuestMethod;

/** Frame layouts by id. */
@Singleton
public final class LayoutTable implements FrameLayouts {
    /** The layout of the padding under a call from the host, whose position is its size. */
    static final int GAP = 1;

    private volatile @Nullable FrameLayout[] table = new FrameLayout[4096];
    private final Map<GuestClass, List<Integer>> idsOfUnloadable = new HashMap<>();
    private final Deque<Integer> freeIds = new ArrayDeque<>();
    private int lastId = GAP;

    @Inject
    LayoutTable() {
        table[GAP] = new Gap();
    }

    @Override
    public synchronized int register(GuestClass owner, FrameLayout layout) {
        int id = freeIds.isEmpty() ? ++lastId : freeIds.pop();
        @Nullable FrameLayout[] grown = id < table.length ? table : Arrays.copyOf(table, 2 * id);
        grown[id] = layout;
        table = grown;
        if (owner.isUnloadable()) {
            idsOfUnloadable.computeIfAbsent(owner, _ -> new ArrayList<>()).add(id);
        }
        return id;
    }

    @Override
    public synchronized void unregister(GuestClass owner, int id) {
        List<Integer> ids = idsOfUnloadable.get(owner);
        if (!owner.isUnloadable() || (ids != null && ids.remove(Integer.valueOf(id)))) {
            free(id);
        }
    }

    public synchronized void forget(GuestClass unloaded) {
        for (int id : Objects.requireNonNullElse(idsOfUnloadable.remove(unloaded), List.<Integer>of())) {
            free(id);
        }
    }

    FrameLayout get(int id) {
        return Objects.requireNonNull(table[id], "a frame names no layout");
    }

    private void free(int id) {
        table[id] = null;
        freeIds.push(id);
    }

    private static final class Gap implements FrameLayout {
        @Override
        public int size(int position) {
            return position;
        }

        @Override
        public void updateReferences(long fp, int position, ReferenceUpdater updater) {}

        @Override
        public int depth(int position) {
            return 0;
        }

        @Override
        public GuestMethod method(int position, int level) {
            throw new IndexOutOfBoundsException(level);
        }

        @Override
        public int bci(int position, int level) {
            throw new IndexOutOfBoundsException(level);
        }
    }
}
