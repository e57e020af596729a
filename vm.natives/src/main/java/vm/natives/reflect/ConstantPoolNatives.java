package vm.natives.reflect;

import vm.api.classfile.ConstantPool;
import vm.api.model.GuestClass;
import vm.api.runtime.GuestThread;
import vm.api.runtime.Handle;
import vm.natives.binding.Native;
import vm.natives.binding.NativesOf;

/** What the annotation parser needs of a constant pool. The library's handle for a pool is its class's mirror. */
@NativesOf("jdk.internal.reflect.ConstantPool")
final class ConstantPoolNatives {
    @Native
    int getSize0(GuestThread thread, Handle mirror) {
        return classOf(thread, mirror).pool().symbols().size();
    }

    @Native
    int getIntAt0(GuestThread thread, Handle mirror, int index) {
        return (int) bits(thread, mirror, index, ConstantPool.INTEGER);
    }

    @Native
    long getLongAt0(GuestThread thread, Handle mirror, int index) {
        return bits(thread, mirror, index, ConstantPool.LONG);
    }

    @Native
    float getFloatAt0(GuestThread thread, Handle mirror, int index) {
        return Float.intBitsToFloat((int) bits(thread, mirror, index, ConstantPool.FLOAT));
    }

    @Native
    double getDoubleAt0(GuestThread thread, Handle mirror, int index) {
        return Double.longBitsToDouble(bits(thread, mirror, index, ConstantPool.DOUBLE));
    }

    @Native
    String getUTF8At0(GuestThread thread, Handle mirror, int index) {
        return utf8(thread, classOf(thread, mirror), index);
    }

    @Native
    Handle getStringAt0(GuestThread thread, Handle mirror, int index) {
        String text = checked(thread, classOf(thread, mirror), index, ConstantPool.STRING)
                .text(index);
        return thread.vm().strings().intern(thread, text);
    }

    @Native
    GuestClass getClassAt0(GuestThread thread, Handle mirror, int index) {
        GuestClass holder = classOf(thread, mirror);
        checked(thread, holder, index, ConstantPool.CLASS);
        return holder.pool().resolveClass(thread, index);
    }

    static String utf8(GuestThread thread, GuestClass holder, int index) {
        return checked(thread, holder, index, ConstantPool.UTF8).text(index);
    }

    private static long bits(GuestThread thread, Handle mirror, int index, int tag) {
        return checked(thread, classOf(thread, mirror), index, tag).bits(index);
    }

    private static GuestClass classOf(GuestThread thread, Handle mirror) {
        return thread.vm().classes().ofMirror(mirror);
    }

    /** The indexes in annotations have passed no format check. */
    private static ConstantPool checked(GuestThread thread, GuestClass holder, int index, int tag) {
        ConstantPool pool = holder.pool().symbols();
        if (index <= 0 || index >= pool.size()) {
            throw thread.raise(IllegalArgumentException.class, "Constant pool index out of bounds");
        }
        if (pool.tag(index) != tag) {
            throw thread.raise(IllegalArgumentException.class, "Wrong type at constant pool index");
        }
        return pool;
    }
}
