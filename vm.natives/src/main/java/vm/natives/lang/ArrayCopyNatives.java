package vm.natives.lang;

import vm.api.Vm;
import vm.api.gc.Barriers;
import vm.api.gc.Shape;
import vm.api.memory.ObjectLayout;
import vm.api.model.GuestClass;
import vm.api.natives.Intrinsic;
import vm.api.runtime.Handle;
import vm.api.runtime.Heap;
import vm.natives.binding.Intrinsify;
import vm.natives.binding.Native;
import vm.natives.binding.NativesOf;

/** {@code System.arraycopy}. The intrinsic makes the copies that cannot fail, and the native the rest. */
@NativesOf("java.lang.System")
final class ArrayCopyNatives {
    private final Heap heap;
    private final Barriers barriers;

    ArrayCopyNatives(Vm vm) {
        this.heap = vm.heap();
        this.barriers = heap.barriers();
    }

    @Intrinsify(value = "arraycopy", declines = true)
    long copyIfSure(int source, int from, int target, int to, int count) {
        if (source == 0 || target == 0 || (from | to | count) < 0) {
            return Intrinsic.DECLINED;
        }
        GuestClass sourceType = heap.classOf(source);
        Shape shape = sourceType.shape();
        if (!shape.isArray()
                || (ObjectLayout.classId(source) != ObjectLayout.classId(target) && !widens(sourceType, target))
                || count > ObjectLayout.length(source) - from
                || count > ObjectLayout.length(target) - to) {
            return Intrinsic.DECLINED;
        }
        ArrayCopy.elements(barriers, shape, source, from, target, to, count);
        return 0;
    }

    private boolean widens(GuestClass sourceType, int target) {
        GuestClass targetType = heap.classOf(target);
        return targetType.isArray() && sourceType.isSubtypeOf(targetType);
    }

    @Native
    void arraycopy(Handle source, int from, Handle target, int to, int count)
            throws ArrayStoreException, ArrayIndexOutOfBoundsException {
        GuestClass sourceType = source.type();
        GuestClass targetType = target.type();
        GuestClass sourceElement = componentOf(sourceType, "source");
        GuestClass targetElement = componentOf(targetType, "destination");
        if (sourceElement.kind() != targetElement.kind()) {
            throw new ArrayStoreException("arraycopy: type mismatch: can not copy " + nameOf(sourceElement) + "[] into "
                    + nameOf(targetElement) + "[]");
        }
        checkStart("source", from, source, sourceElement);
        checkStart("destination", to, target, targetElement);
        if (count < 0) {
            throw new ArrayIndexOutOfBoundsException("arraycopy: length " + count + " is negative");
        }
        checkEnd("source", (long) from + count, source, sourceElement);
        checkEnd("destination", (long) to + count, target, targetElement);
        int fitting = sourceType.isSubtypeOf(targetType) ? count : 0;
        ArrayCopy.elements(barriers, sourceType.shape(), source.ref(), from, target.ref(), to, fitting);
        for (int i = fitting; i < count; i++) {
            int element = barriers.load(source.ref(), ObjectLayout.element(source.ref(), from + i, 2));
            if (element != 0 && !heap.classOf(element).isSubtypeOf(targetElement)) {
                throw elementMismatch(sourceElement, targetElement);
            }
            barriers.store(target.ref(), ObjectLayout.element(target.ref(), to + i, 2), element);
        }
    }

    private static GuestClass componentOf(GuestClass type, String role) {
        GuestClass component = type.componentType();
        if (component == null) {
            throw new ArrayStoreException("arraycopy: " + role + " type " + type + " is not an array");
        }
        return component;
    }

    private static void checkStart(String role, int index, Handle array, GuestClass element) {
        if (index < 0) {
            throw outOfBounds(role, index, array, element);
        }
    }

    private static void checkEnd(String role, long end, Handle array, GuestClass element) {
        if (end > array.length()) {
            throw outOfBounds("last " + role, end, array, element);
        }
    }

    private static ArrayIndexOutOfBoundsException outOfBounds(
            String role, long index, Handle array, GuestClass element) {
        return new ArrayIndexOutOfBoundsException("arraycopy: " + role + " index " + index + " out of bounds for "
                + nameOf(element) + "[" + array.length() + "]");
    }

    private static ArrayStoreException elementMismatch(GuestClass source, GuestClass target) {
        return new ArrayStoreException(
                target.isSubtypeOf(source)
                        ? "arraycopy: element type mismatch: can not cast one of the elements of " + source
                                + "[] to the type of the destination array, " + target
                        : "arraycopy: type mismatch: can not copy " + source + "[] into " + target + "[]");
    }

    private static String nameOf(GuestClass element) {
        return element.isPrimitive() ? element.name() : "object array";
    }
}
