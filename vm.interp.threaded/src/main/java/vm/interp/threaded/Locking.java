package vm.interp.threaded;

import vm.api.model.GuestMethod;
import vm.api.model.Kind;
import vm.api.runtime.GuestThread;
import vm.api.runtime.Monitors;

/** Handlers for monitors. */
final class Locking {
    private Locking() {}

    /** The first node of a synchronized method. */
    static Node methodEntry(Monitors monitors, GuestMethod method, Site site) {
        Operand lock = method.isStatic()
                ? Operand.tree(MovesNodes.root(method.owner().mirror()), Kind.REFERENCE)
                : Operand.slot(0, Kind.REFERENCE);
        return LockingNodes.enter(lock, true, monitors, site);
    }

    @Handler
    static void enter(
            GuestThread thread, long fp, @In("ST") int object, boolean forMethod, Monitors monitors, Site site) {
        if (object == 0) {
            throw site.nullPointer(thread, fp);
        }
        if (!monitors.tryEnter(thread, object, forMethod)) {
            monitors.enter(site.publish(thread, fp), object, forMethod);
        }
    }

    @Handler
    static void exit(GuestThread thread, long fp, @In("ST") int object, Monitors monitors, Site site) {
        if (object == 0) {
            throw site.nullPointer(thread, fp);
        }
        if (!monitors.tryExit(thread, object)) {
            monitors.exit(site.publish(thread, fp), object);
        }
    }

    @Handler
    static void exitMethod(GuestThread thread, Monitors monitors) {
        monitors.exitMethod(thread);
    }
}
