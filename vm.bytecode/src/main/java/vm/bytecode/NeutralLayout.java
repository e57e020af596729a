package vm.bytecode;

import org.jspecify.annotations.Nullable;
import vm.api.classfile.MethodBody;
import vm.api.engine.FrameLayout;
import vm.api.engine.Frames;
import vm.api.gc.ReferenceUpdater;
import vm.api.model.GuestMethod;
import vm.api.model.Kind;

/**
 * The layout of a {@linkplain vm.api.engine.Engine neutral frame}: locals, operand stack, perhaps some slots of the
 * engine's own that hold no references, and the site. Dead locals are not roots. The method's {@link FrameStates} are
 * not computed until a collection meets one of its frames.
 */
public final class NeutralLayout implements FrameLayout {
    /** The position before the first instruction, where exactly the arguments are roots, dead or not. */
    public static final int ENTRY = -1;

    private final GuestMethod method;
    private final int maxLocals;
    private final int size;
    private @Nullable FrameStates states;

    public NeutralLayout(GuestMethod method) {
        this(method, 0);
    }

    /** Leaves {@code extraSlots} between the operand stack and the site. */
    public NeutralLayout(GuestMethod method, int extraSlots) {
        MethodBody body = method.body();
        this.method = method;
        this.maxLocals = body.maxLocals();
        this.size = (maxLocals + body.maxStack() + extraSlots + 1) * Frames.SLOT;
    }

    /**
     * The position of a frame at the instruction at {@code bci}.
     *
     * @param validStackSlots how many of the slots that were on the stack before that instruction still count, from
     *     the deepest up. During a call, that leaves out the arguments
     */
    public static int position(int bci, int validStackSlots) {
        return validStackSlots << 16 | bci;
    }

    /** In bytes, site included, at every position. */
    public int size() {
        return size;
    }

    @Override
    public int size(int position) {
        return size;
    }

    @Override
    public void updateReferences(long fp, int position, ReferenceUpdater updater) {
        if (position == ENTRY) {
            updateArguments(fp, updater);
            return;
        }
        FrameStates known = states();
        int bci = bci(position, 0);
        for (int slot = 0; slot < maxLocals; slot++) {
            update(fp, slot, known.liveKind(bci, slot), updater);
        }
        for (StackKinds stack = known.stack(bci).cutTo(position >>> 16); stack.depth > 0; stack = stack.rest) {
            update(fp, maxLocals + stack.depth - 1, stack.top, updater);
        }
    }

    private FrameStates states() {
        FrameStates known = states;
        if (known == null) {
            known = FrameStates.of(method);
            states = known;
        }
        return known;
    }

    private void updateArguments(long fp, ReferenceUpdater updater) {
        int slot = 0;
        for (Kind kind : method.argumentKinds()) {
            update(fp, slot, kind, updater);
            slot += kind.slots();
        }
    }

    private static void update(long fp, int slot, Kind kind, ReferenceUpdater updater) {
        if (kind == Kind.REFERENCE) {
            Frames.updateReference(fp + (long) slot * Frames.SLOT, updater);
        }
    }

    @Override
    public GuestMethod method(int position, int level) {
        return method;
    }

    @Override
    public int bci(int position, int level) {
        return position == ENTRY ? 0 : position & 0xFFFF;
    }
}
