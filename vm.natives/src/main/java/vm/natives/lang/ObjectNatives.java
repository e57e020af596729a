package vm.natives.lang;

import vm.api.Vm;
import vm.api.gc.Shape;
import vm.api.model.GuestClass;
import vm.api.runtime.GuestThread;
import vm.api.runtime.Handle;
import vm.natives.binding.Native;
import vm.natives.binding.NativesOf;

@NativesOf("java.lang.Object")
final class ObjectNatives {
    private final Vm vm;

    ObjectNatives(Vm vm) {
        this.vm = vm;
    }

    @Native("clone")
    Handle copy(GuestThread thread, Handle self) throws CloneNotSupportedException {
        GuestClass type = self.type();
        if (!type.isArray()
                && (!type.isSubtypeOf(vm.classes().boot(thread, "java/lang/Cloneable"))
                        || type.shape().strength != Shape.Strength.STRONG)) {
            throw new CloneNotSupportedException(type.javaName());
        }
        return thread.handle(vm.heap().copyOf(thread, self));
    }

    @Native("notify")
    void signal(GuestThread thread, Handle self) {
        vm.monitors().signal(thread, self, false);
    }

    @Native("notifyAll")
    void signalAll(GuestThread thread, Handle self) {
        vm.monitors().signal(thread, self, true);
    }

    @Native
    void wait0(GuestThread thread, Handle self, long millis) {
        if (millis < 0) {
            throw thread.raise(IllegalArgumentException.class, "timeout value is negative");
        }
        vm.monitors().await(thread, self, millis);
    }
}
