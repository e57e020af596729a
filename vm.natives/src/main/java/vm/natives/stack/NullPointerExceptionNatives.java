package vm.natives.stack;

import org.jspecify.annotations.Nullable;
import vm.api.model.GuestClass;
import vm.api.model.GuestField;
import vm.api.model.GuestMethod;
import vm.api.runtime.GuestThread;
import vm.api.runtime.Handle;
import vm.bytecode.NullPointerMessages;
import vm.natives.binding.Native;
import vm.natives.binding.NativesOf;

@NativesOf("java.lang.NullPointerException")
final class NullPointerExceptionNatives {
    private final GuestField backtraceField;

    NullPointerExceptionNatives(GuestClass owner) {
        this.backtraceField = owner.field("backtrace");
    }

    @Native
    @Nullable
    String getExtendedNPEMessage(GuestThread thread, Handle self) {
        Handle backtrace = self.get(backtraceField);
        long[] frames = backtrace.isNull() ? new long[0] : Backtrace.framesOf(backtrace);
        if (frames.length == 0 || Backtrace.isBelowHidden(frames[0])) {
            return null;
        }
        GuestMethod method = Backtrace.methodOf(thread.vm().classes(), frames[0]);
        return method.isNative() ? null : NullPointerMessages.describe(method, Backtrace.bciOf(frames[0]));
    }
}
