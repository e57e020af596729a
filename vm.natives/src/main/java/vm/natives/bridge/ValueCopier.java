package vm.natives.bridge;

import java.io.FileDescriptor;
import java.lang.reflect.Array;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import vm.api.Vm;
import vm.api.model.GuestClass;
import vm.api.model.Kind;
import vm.api.runtime.GuestThread;
import vm.api.runtime.Handle;

/** Deep copies of strings, arrays and {@linkplain CopiedClass listed classes}, between the guest's heap and the host's. */
public final class ValueCopier {
    private final Vm vm;
    private final DescriptorTable descriptors;
    private final Map<GuestClass, CopiedClass> copiedClasses = new ConcurrentHashMap<>();

    ValueCopier(Vm vm, DescriptorTable descriptors) {
        this.vm = vm;
        this.descriptors = descriptors;
    }

    /** Reaches no safepoint. A {@code FileDescriptor} gets the host's number. */
    public @Nullable Object toHost(Handle value) {
        return toHost(value, new HashMap<>());
    }

    public Handle toGuest(GuestThread thread, @Nullable Object value) {
        return toGuest(thread, value, new IdentityHashMap<>(2));
    }

    /** Overwrites a guest array or object with what a native has left in its host copy. */
    public void copyBack(GuestThread thread, @Nullable Object from, Handle to) {
        if (from != null) {
            fill(thread, from, to, new IdentityHashMap<>(2));
        }
    }

    boolean isCopied(Class<?> hostClass) {
        return CopiedClass.isListed(nameOf(hostClass));
    }

    private @Nullable Object toHost(Handle value, Map<Integer, Object> copies) {
        if (value.isNull()) {
            return null;
        }
        GuestClass type = value.type();
        GuestClass component = type.componentType();
        if (component != null) {
            return arrayToHost(value, component, copies);
        }
        if (type.name().equals("java/lang/String")) {
            return vm.strings().toHost(value);
        }
        Object known = copies.get(value.ref());
        return known != null ? known : objectToHost(value, copiedClass(type), copies);
    }

    private Object arrayToHost(Handle array, GuestClass component, Map<Integer, Object> copies) {
        int length = array.length();
        if (component.isPrimitive()) {
            Object copy = Array.newInstance(Class.forPrimitiveName(component.name()), length);
            array.copyTo(0, copy, length);
            return copy;
        }
        @Nullable Object[] copy = (Object[]) Array.newInstance(HostMethod.hostClass(component.name()), length);
        for (int i = 0; i < length; i++) {
            copy[i] = toHost(array.element(i), copies);
        }
        return copy;
    }

    private Object objectToHost(Handle object, CopiedClass type, Map<Integer, Object> copies) {
        Object copy = type.blank();
        for (CopiedClass.Field field : type.fields()) {
            if (field.guest().kind() == Kind.REFERENCE) {
                copies.put(object.ref(), copy);
                field.setReference(copy, toHost(object.get(field.guest()), copies));
            } else {
                field.setBits(copy, object.getLong(field.guest()));
            }
        }
        if (copy instanceof FileDescriptor descriptor) {
            HostDescriptors.renumber(descriptor, descriptors.toHost(HostDescriptors.numberOf(descriptor)));
        }
        return copy;
    }

    private Handle toGuest(GuestThread thread, @Nullable Object value, Map<Object, Handle> copies) {
        if (value == null) {
            return thread.nullHandle();
        }
        if (value instanceof String text) {
            return vm.strings().toGuest(thread, text);
        }
        Handle copy = copies.get(value);
        if (copy == null) {
            GuestClass type = vm.classes().boot(thread, nameOf(value.getClass()));
            copy = thread.handle(
                    type.isArray()
                            ? vm.heap().newArray(thread, type, Array.getLength(value))
                            : vm.heap().newInstance(thread, type));
            copies.put(value, copy);
            fill(thread, value, copy, copies);
        }
        return copy;
    }

    private void fill(GuestThread thread, Object from, Handle to, Map<Object, Handle> copies) {
        if (from instanceof Object[] elements) {
            for (int i = 0; i < elements.length; i++) {
                to.setElement(i, toGuest(thread, elements[i], copies));
            }
        } else if (from.getClass().isArray()) {
            to.copyFrom(from, 0, to.length());
        } else {
            for (CopiedClass.Field field : copiedClass(to.type()).fields()) {
                if (field.guest().kind() == Kind.REFERENCE) {
                    to.set(field.guest(), toGuest(thread, field.getReference(from), copies));
                } else {
                    to.set(field.guest(), field.getBits(from));
                }
            }
        }
    }

    private CopiedClass copiedClass(GuestClass type) {
        CopiedClass copied = copiedClasses.get(type);
        if (copied == null) {
            copied = CopiedClass.of(type);
            if (!type.isUnloadable()) {
                copiedClasses.put(type, copied);
            }
        }
        return copied;
    }

    private static String nameOf(Class<?> hostClass) {
        return hostClass.getName().replace('.', '/');
    }
}
