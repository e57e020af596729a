package vm.natives.stack;

import vm.api.model.GuestField;
import vm.api.model.GuestMethod;
import vm.api.runtime.GuestThread;
import vm.api.runtime.Handle;
import vm.api.runtime.Strings;
import vm.natives.binding.Native;
import vm.natives.binding.NativesOf;

@NativesOf("java.lang.StackFrameInfo")
final class StackFrameInfoNatives {
    @Native
    void expandStackFrameInfo(GuestThread thread, Handle self) {
        GuestMethod method = methodOf(thread, self);
        Strings strings = thread.vm().strings();
        self.set(self.type().field("name"), strings.intern(thread, method.name()));
        GuestField type = self.type().field("type");
        if (self.get(type).isNull()) {
            self.set(type, strings.toGuest(thread, method.descriptor()));
        }
    }

    static GuestMethod methodOf(GuestThread thread, Handle frame) {
        Handle resolved = frame.get(frame.type().field("classOrMemberName"));
        return thread.vm().classes().method(resolved.getInt(resolved.type().field("vmtarget")));
    }
}
