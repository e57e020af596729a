package vm.interp.threaded;

import vm.api.engine.Frames;
import vm.api.model.GuestClass;
import vm.api.runtime.GuestThread;
import vm.bytecode.Operations;

/** Handlers that make objects. They may reach a safepoint, so they serve only as statements. */
final class Allocation {
    private Allocation() {}

    /** For a class that allows fast allocation. */
    @Handler
    static int newInstance(GuestThread thread, long fp, int classId, int size, GuestClass type, Site site) {
        int ref = Operations.tryNewInstance(thread, classId, size);
        return ref != 0 ? ref : newAnyInstance(thread, fp, type, site);
    }

    @Handler
    static int newAnyInstance(GuestThread thread, long fp, GuestClass type, Site site) {
        return Operations.newInstance(site.publish(thread, fp), type);
    }

    @Handler
    static int newArray(
            GuestThread thread, long fp, @In("AT") int length, int classId, int shift, GuestClass type, Site site) {
        int ref = Operations.tryNewArray(thread, classId, shift, length);
        return ref != 0 ? ref : Operations.newArray(site.publish(thread, fp), type, length);
    }

    @Handler
    static int newMultiArray(GuestThread thread, long fp, int firstLength, int dimensions, GuestClass type, Site site) {
        long lengths = fp + (long) firstLength * Frames.SLOT;
        return Operations.newMultiArray(site.publish(thread, fp), type, lengths, dimensions);
    }
}
