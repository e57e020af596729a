package vm.natives.stack;

import vm.api.model.GuestClass;
import vm.api.model.GuestField;
import vm.api.runtime.GuestException;
import vm.api.runtime.GuestThread;
import vm.api.runtime.Handle;
import vm.natives.binding.Native;
import vm.natives.binding.NativesOf;

@NativesOf("java.lang.Throwable")
final class ThrowableNatives {
    private final GuestField backtraceField;
    private final GuestField depthField;

    ThrowableNatives(GuestClass throwable) {
        this.backtraceField = throwable.field("backtrace");
        this.depthField = throwable.field("depth");
    }

    @Native
    Handle fillInStackTrace(GuestThread thread, Handle self, int unused) {
        Backtrace backtrace = new Backtrace(thread, thread.stack(), self.type());
        try {
            self.set(backtraceField, backtrace.toGuest(thread));
            self.set(depthField, backtrace.depth());
        } catch (GuestException outOfMemory) {
            // The throwable matters more than its trace.
            thread.takeException();
        }
        return self;
    }
}
