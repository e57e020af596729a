package vm.interp.threaded;

import org.jspecify.annotations.Nullable;
import vm.api.engine.Code;
import vm.api.engine.Frames;
import vm.api.engine.LinkedCall;
import vm.api.engine.TypeProfile;
import vm.api.memory.Memory;
import vm.api.memory.ObjectLayout;
import vm.api.model.GuestMethod;
import vm.api.runtime.GuestThread;

/**
 * A call of any sort. Arguments go straight into the callee's slots: trees by statements of their own, and the receiver
 * and up to {@link #MAX_COPIES} leaves by this node. Each {@code to} is such a slot, in bytes from the caller's frame.
 * A call may also be the branch that tests its result against zero.
 */
abstract class Call extends Branch {
    static final int MAX_COPIES = 4;

    final Site site;
    private final long word;
    private final int frameSize;

    /** Keeps the receiver's class id if that matters; otherwise all ids become 0, and match {@link #cachedId}. */
    private final int idMask;

    private final @Nullable Selector selector;
    private final @Nullable TypeProfile types;
    private int cachedId;
    private @Nullable GuestMethod cachedTarget;
    private boolean testsResult;

    Call(Site site, LinkedCall call, @Nullable TypeProfile types) {
        this.site = site;
        this.word = site.word;
        this.frameSize = site.code.frameSize;
        this.types = types;
        boolean selects = Selector.isNeededBy(call);
        this.idMask = selects ? -1 : 0;
        this.selector = selects ? new Selector(call, site) : null;
        this.cachedTarget = selects ? null : call.method();
    }

    /** Makes it a branch, which holds if the result is zero. */
    final Branch ifResultIsZero() {
        testsResult = true;
        return this;
    }

    @Override
    final Node deliver(GuestThread thread, long fp, long value) {
        if (thread.exception != 0) {
            return site.code.unwind(thread, fp, site);
        }
        Node successor = super.deliver(thread, fp, value);
        return testsResult ? choose((int) value == 0) : successor;
    }

    @Handler
    @SuppressWarnings("NullAway") // A call with no receiver has its target from the start.
    final long plain0(GuestThread thread, long fp) {
        return enter(thread, fp, cachedTarget);
    }

    @Handler
    final long plain1(GuestThread thread, long fp, int toA, @In("A") long a) {
        Memory.putLong(fp + toA, a);
        return plain0(thread, fp);
    }

    @Handler
    final long plain2(GuestThread thread, long fp, int toA, @In("A") long a, int toB, @In("A") long b) {
        Memory.putLong(fp + toB, b);
        return plain1(thread, fp, toA, a);
    }

    @Handler
    final long plain3(
            GuestThread thread, long fp, int toA, @In("A") long a, int toB, @In("A") long b, int toC, @In("A") long c) {
        Memory.putLong(fp + toC, c);
        return plain2(thread, fp, toA, a, toB, b);
    }

    @Handler
    final long plain4(
            GuestThread thread,
            long fp,
            int toA,
            @In("A") long a,
            int toB,
            @In("A") long b,
            int toC,
            @In("A") long c,
            int toD,
            @In("A") long d) {
        Memory.putLong(fp + toD, d);
        return plain3(thread, fp, toA, a, toB, b, toC, c);
    }

    @Handler
    final long on0(GuestThread thread, long fp, @In("SFT") int receiver) {
        return enter(thread, fp, targetFor(thread, fp, receiver));
    }

    @Handler
    final long on1(GuestThread thread, long fp, @In("SFT") int receiver, int toA, @In("A") long a) {
        Memory.putLong(fp + toA, a);
        return on0(thread, fp, receiver);
    }

    @Handler
    final long on2(
            GuestThread thread, long fp, @In("SFT") int receiver, int toA, @In("A") long a, int toB, @In("A") long b) {
        Memory.putLong(fp + toB, b);
        return on1(thread, fp, receiver, toA, a);
    }

    @Handler
    final long on3(
            GuestThread thread,
            long fp,
            @In("SFT") int receiver,
            int toA,
            @In("A") long a,
            int toB,
            @In("A") long b,
            int toC,
            @In("A") long c) {
        Memory.putLong(fp + toC, c);
        return on2(thread, fp, receiver, toA, a, toB, b);
    }

    @Handler
    final long on4(
            GuestThread thread,
            long fp,
            @In("ST") int receiver,
            int toA,
            @In("A") long a,
            int toB,
            @In("A") long b,
            int toC,
            @In("A") long c,
            int toD,
            @In("A") long d) {
        Memory.putLong(fp + toD, d);
        return on3(thread, fp, receiver, toA, a, toB, b, toC, c);
    }

    private GuestMethod targetFor(GuestThread thread, long fp, int receiver) {
        int id = Memory.getInt(address(thread, fp, receiver, site)) >>> ObjectLayout.CLASS_ID_SHIFT;
        Memory.putLong(fp + frameSize, receiver);
        if (types != null) {
            types.record(id);
        }
        GuestMethod target = cachedTarget;
        return (id & idMask) == cachedId && target != null ? target : select(thread, fp, id);
    }

    @SuppressWarnings("NullAway") // Only a call that selects can miss its cache.
    private GuestMethod select(GuestThread thread, long fp, int id) {
        GuestMethod target = selector.select(thread, fp, id);
        if (cachedId == 0) {
            remember(id, target);
        }
        return target;
    }

    /** The pair is written only once, so a reader that sees both halves has seen a true pair. */
    private synchronized void remember(int id, GuestMethod target) {
        if (cachedId == 0) {
            cachedTarget = target;
            cachedId = id;
        }
    }

    private long enter(GuestThread thread, long fp, GuestMethod target) {
        long end = fp + frameSize;
        Frames.mark(end, word);
        Code code = target.code;
        return code instanceof ThreadedCode threaded ? threaded.invoke(thread, end) : code.invoke(thread, end);
    }
}
