package vm.interp.threaded;

import vm.api.runtime.GuestThread;

/** The handler of {@code athrow}, which throws nothing on the host. */
final class Throwing {
    private Throwing() {}

    @Handler
    static Node raise(GuestThread thread, long fp, @In("ST") int exception, Site site) {
        if (exception == 0) {
            throw site.nullPointer(thread, fp);
        }
        thread.exception = exception;
        return site.code.unwind(thread, fp, site);
    }
}
