package vm.natives.nio;

import vm.api.model.GuestClass;
import vm.api.runtime.GuestThread;
import vm.api.runtime.Handle;

/** Makes guest buffers over memory that they do not own. */
public final class DirectBuffers {
    private DirectBuffers() {}

    public static Handle over(GuestThread thread, long address, long bytes) {
        GuestClass type = thread.vm().classes().boot(thread, "java/nio/DirectByteBuffer");
        return thread.construct(type.method("<init>", "(JJ)V"), address, bytes);
    }
}
