package vm.natives.binding;

import java.util.List;
import org.jspecify.annotations.Nullable;
import vm.api.model.GuestClass;
import vm.api.runtime.GuestThread;
import vm.api.runtime.Handle;

/** Makes guest arrays. */
public final class GuestArrays {
    private GuestArrays() {}

    public static Handle allocate(GuestThread thread, GuestClass component, int length) {
        return thread.handle(thread.vm().heap().newArray(thread, component.arrayClass(thread), length));
    }

    /** @param component the name of a boot class, with slashes */
    public static Handle allocate(GuestThread thread, String component, int length) {
        return allocate(thread, thread.vm().classes().boot(thread, component), length);
    }

    /** @param component the name of a boot class, with slashes */
    public static Handle of(GuestThread thread, String component, List<Handle> elements) {
        Handle array = allocate(thread, component, elements.size());
        for (int i = 0; i < elements.size(); i++) {
            array.setElement(i, elements.get(i));
        }
        return array;
    }

    public static Handle ofStrings(GuestThread thread, List<? extends @Nullable String> strings) {
        Handle array = allocate(thread, "java/lang/String", strings.size());
        for (int i = 0; i < strings.size(); i++) {
            array.setElement(i, thread.vm().strings().toGuest(thread, strings.get(i)));
        }
        return array;
    }

    public static Handle ofClasses(GuestThread thread, List<GuestClass> types) {
        Handle array = allocate(thread, "java/lang/Class", types.size());
        for (int i = 0; i < types.size(); i++) {
            array.setElement(i, thread.handle(types.get(i).mirror()));
        }
        return array;
    }
}
