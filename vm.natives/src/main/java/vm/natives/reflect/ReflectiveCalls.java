package vm.natives.reflect;

import java.util.ArrayList;
import java.util.List;
import vm.api.model.GuestClass;
import vm.api.model.GuestMethod;
import vm.api.runtime.GuestException;
import vm.api.runtime.GuestThread;
import vm.api.runtime.Handle;

/** The calls that reflection leaves to the VM: before method handles work, and where they cannot do the job. */
final class ReflectiveCalls {
    private ReflectiveCalls() {}

    /** Checks the receiver, if there is one, and the boxed arguments, and returns the boxed result. */
    static Handle call(GuestThread thread, GuestMethod method, Handle receiver, Handle boxed) {
        List<Object> arguments = new ArrayList<>();
        if (!method.isStatic()) {
            if (!receiver.type().isSubtypeOf(method.owner())) {
                throw thread.raise(IllegalArgumentException.class, "object is not an instance of declaring class");
            }
            arguments.add(receiver);
        }
        List<GuestClass> types = Members.parameterTypes(thread, method);
        int count = boxed.isNull() ? 0 : boxed.length();
        if (count != types.size()) {
            throw thread.raise(IllegalArgumentException.class, "wrong number of arguments");
        }
        for (int i = 0; i < count; i++) {
            arguments.add(convert(thread, boxed.element(i), types.get(i)));
        }
        return Boxes.box(thread, method.resultKind(), wrappingFailure(thread, method, arguments.toArray()));
    }

    private static Object convert(GuestThread thread, Handle argument, GuestClass type) {
        if (type.isPrimitive()) {
            return Boxes.unbox(thread, argument, type.kind());
        }
        if (!argument.isNull() && !argument.isInstanceOf(type)) {
            throw Boxes.mismatch(thread);
        }
        return argument;
    }

    private static long wrappingFailure(GuestThread thread, GuestMethod method, Object[] arguments) {
        try {
            return method.isOverridable() ? thread.callVirtual(method, arguments) : thread.call(method, arguments);
        } catch (GuestException e) {
            Handle cause = thread.takeException();
            GuestClass wrapper = thread.vm().classes().boot(thread, "java/lang/reflect/InvocationTargetException");
            throw thread.raise(thread.construct(wrapper.method("<init>", "(Ljava/lang/Throwable;)V"), cause));
        }
    }
}
