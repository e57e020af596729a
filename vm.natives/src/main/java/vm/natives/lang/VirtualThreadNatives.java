package vm.natives.lang;

import vm.api.runtime.GuestThread;
import vm.api.runtime.Handle;
import vm.natives.binding.Native;
import vm.natives.binding.NativesOf;

/** Tenon makes no {@code VirtualThread}, but the library initialises the class anyway, which starts a service thread. */
@NativesOf("java.lang.VirtualThread")
final class VirtualThreadNatives {
    /** Waits for an unmounted thread that a monitor has become free for, which there never is. */
    @Native
    Handle takeVirtualThreadListToUnblock(GuestThread thread) {
        while (true) {
            thread.enterSafe();
            try {
                thread.vm().scheduler().block(thread, 0);
            } finally {
                thread.leaveSafe();
            }
        }
    }
}
