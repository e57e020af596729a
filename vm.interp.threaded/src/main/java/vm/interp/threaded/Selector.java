package vm.interp.threaded;

import org.jspecify.annotations.Nullable;
import vm.api.engine.LinkedCall;
import vm.api.model.GuestMethod;
import vm.api.runtime.GuestThread;
import vm.bytecode.Operations;

/** The targets of one virtual call beyond its first: a table indexed by class id, which grows when two collide. */
final class Selector {
    private static final @Nullable Entry[] EMPTY = new Entry[1];
    private static final int FIRST_SIZE = 8;
    private static final int MAX_SIZE = 256;

    private final LinkedCall call;
    private final Site site;
    private @Nullable Entry[] table = EMPTY;
    private boolean used;

    Selector(LinkedCall call, Site site) {
        this.call = call;
        this.site = site;
    }

    /** Whether the receiver's class has a say in what a call does. */
    static boolean isNeededBy(LinkedCall call) {
        GuestMethod method = call.method();
        return call.requiredInterface() != null
                || (call.dispatch() == LinkedCall.Dispatch.VIRTUAL && (method.isOverridable() || method.isAbstract()));
    }

    GuestMethod select(GuestThread thread, long fp, int classId) {
        @Nullable Entry[] entries = table;
        Entry entry = entries[classId & (entries.length - 1)];
        return entry != null && entry.classId == classId ? entry.target : learn(thread, fp, classId, entry != null);
    }

    private GuestMethod learn(GuestThread thread, long fp, int classId, boolean collided) {
        GuestMethod target = Operations.select(
                site.publish(thread, fp), call, site.code.vm.classTable().get(classId));
        @Nullable Entry[] entries = table;
        if (!used) {
            used = true; // The call itself remembers its first target, and most never have another.
        } else if (!collided || entries.length < MAX_SIZE) {
            if (collided || entries == EMPTY) {
                entries = new Entry[Math.max(FIRST_SIZE, 2 * entries.length)];
                table = entries;
            }
            entries[classId & (entries.length - 1)] = new Entry(classId, target);
        }
        return target;
    }

    private record Entry(int classId, GuestMethod target) {}
}
