package vm.natives.misc;

import vm.api.model.GuestClass;
import vm.api.runtime.GuestThread;
import vm.natives.binding.Native;
import vm.natives.binding.NativesOf;

@NativesOf("java.io.ObjectStreamClass")
final class ObjectStreamClassNatives {
    /** The JDK's C code looks up a class here. */
    @Native
    void initNative() {}

    /** The JDK's own version asks through JNI, which initialises the class, and programs can tell. */
    @Native
    boolean hasStaticInitializer(GuestThread thread, GuestClass type) {
        if (type.file() == null) {
            return false;
        }
        type.initialize(thread);
        return type.declaredMethod("<clinit>", "()V") != null;
    }
}
