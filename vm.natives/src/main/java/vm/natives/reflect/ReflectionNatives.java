package vm.natives.reflect;

import org.jspecify.annotations.Nullable;
import vm.api.Vm;
import vm.api.model.GuestClass;
import vm.api.model.GuestMethod;
import vm.api.natives.Intrinsic;
import vm.api.runtime.Classes;
import vm.api.runtime.GuestThread;
import vm.api.runtime.StackCursor;
import vm.natives.binding.Intrinsify;
import vm.natives.binding.Native;
import vm.natives.binding.NativesOf;

@NativesOf("jdk.internal.reflect.Reflection")
final class ReflectionNatives {
    private final Classes classes;

    ReflectionNatives(Vm vm) {
        this.classes = vm.classes();
    }

    @Native
    @Nullable
    GuestClass getCallerClass(GuestThread thread) {
        StackCursor frames = thread.stack();
        // This native's frame, and that of the method that wants to know its caller.
        for (int skipped = 0; skipped < 2; skipped++) {
            if (!frames.next()) {
                return null;
            }
        }
        while (frames.next()) {
            if (!onlyForwardsCalls(frames.method())) {
                return frames.method().owner();
            }
        }
        return null;
    }

    private static boolean onlyForwardsCalls(GuestMethod method) {
        GuestClass owner = method.owner();
        if (method.is(GuestMethod.Mark.LAMBDA_FORM) || method.handlePrimitive() != null) {
            return true;
        }
        return owner.namespace().isBoot()
                && (owner.name().startsWith("jdk/internal/reflect/DirectMethodHandleAccessor")
                        || (owner.name().equals(Members.METHOD) && method.name().equals("invoke")));
    }

    @Intrinsify(value = "getClassAccessFlags", declines = true)
    long accessFlagsIfNotNull(int mirror) {
        return mirror == 0 ? Intrinsic.DECLINED : getClassAccessFlags(classes.ofMirror(mirror));
    }

    @Native
    int getClassAccessFlags(GuestClass type) {
        return type.accessFlags();
    }

    @Native
    boolean areNestMates(GuestThread thread, GuestClass first, GuestClass second) {
        return first.nestHost(thread).equals(second.nestHost(thread));
    }
}
