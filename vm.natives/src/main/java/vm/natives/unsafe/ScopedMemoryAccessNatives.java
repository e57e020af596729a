package vm.natives.unsafe;

import java.util.ArrayList;
import java.util.List;
import vm.api.model.GuestMethod;
import vm.api.runtime.GuestThread;
import vm.api.runtime.Handle;
import vm.api.runtime.StackCursor;
import vm.api.runtime.Threads;
import vm.natives.binding.Native;
import vm.natives.binding.NativesOf;

@NativesOf("jdk.internal.misc.ScopedMemoryAccess")
final class ScopedMemoryAccessNatives {
    /** A scoped method calls few others, so only the top of a stack can be inside one. */
    private static final int FRAMES_TO_CHECK = 16;

    /**
     * The session is already marked as closed, and its memory is freed once this returns. So wait until each thread has
     * been seen outside a scoped method: from then on its checks find the session closed.
     */
    @Native
    void closeScope0(GuestThread thread, Handle session, Handle error) {
        Threads threads = thread.vm().threads();
        List<GuestThread> suspects = new ArrayList<>(threads.all());
        suspects.remove(thread);
        while (!suspects.isEmpty()) {
            threads.stopTheWorld(thread, () -> {
                suspects.retainAll(threads.all());
                suspects.removeIf(suspect -> !isInScopedMethod(suspect));
            });
            thread.vm().scheduler().yield(thread);
        }
    }

    private static boolean isInScopedMethod(GuestThread thread) {
        StackCursor stack = thread.stack();
        for (int i = 0; i < FRAMES_TO_CHECK && stack.next(); i++) {
            if (stack.method().is(GuestMethod.Mark.SCOPED)) {
                return true;
            }
        }
        return false;
    }
}
