package vm.natives.stack;

import vm.api.runtime.GuestThread;
import vm.api.runtime.Handle;
import vm.natives.binding.Native;
import vm.natives.binding.NativesOf;

@NativesOf("java.lang.StackTraceElement")
final class StackTraceElementNatives {
    @Native
    void initStackTraceElements(GuestThread thread, Handle elements, Handle backtrace, int depth) {
        new StackTraceElements(thread).fill(elements, Backtrace.framesOf(backtrace));
    }

    @Native
    void initStackTraceElement(GuestThread thread, Handle element, Handle frame) {
        int bci = frame.getInt(frame.type().field("bci"));
        new StackTraceElements(thread).fill(element, StackFrameInfoNatives.methodOf(thread, frame), bci);
    }
}
