package vm.natives.binding;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import vm.api.model.GuestClass;
import vm.api.natives.NativeMethod;
import vm.api.runtime.GuestException;
import vm.api.runtime.GuestThread;
import vm.api.runtime.Handle;

/** The superclass of the code that is generated for a class's {@link Native} methods, with the conversions that it uses. */
public abstract class NativeBinding {
    /** The number of the native with a name and descriptor, or -1. */
    protected abstract int indexOf(String key);

    protected abstract long call(int index, GuestThread thread, long fp);

    final @Nullable NativeMethod find(String key) {
        int index = indexOf(key);
        return index < 0 ? null : new Bound(this, index);
    }

    private record Bound(NativeBinding binding, int index) implements NativeMethod {
        @Override
        public long call(GuestThread thread, long fp) {
            return binding.call(index, thread, fp);
        }
    }

    protected static String string(GuestThread thread, long bits) {
        return thread.vm().strings().toHost(thread.handle((int) bits));
    }

    protected static GuestClass type(GuestThread thread, long bits) {
        return thread.vm().classes().ofMirror(thread.handle((int) bits));
    }

    protected static byte[] bytes(GuestThread thread, long bits) {
        return thread.handle((int) bits).toBytes();
    }

    protected static List<String> strings(GuestThread thread, long bits) {
        Handle array = thread.handle((int) bits);
        List<String> strings = new ArrayList<>();
        for (int i = 0; i < array.length(); i++) {
            strings.add(thread.vm().strings().toHost(array.element(i)));
        }
        return strings;
    }

    protected static long ofHandle(@Nullable Handle handle) {
        return handle == null ? 0 : handle.ref();
    }

    protected static long ofString(GuestThread thread, @Nullable String text) {
        return thread.vm().strings().toGuest(thread, text).ref();
    }

    protected static long ofType(@Nullable GuestClass type) {
        return type == null ? 0 : type.mirror().ref;
    }

    protected static long ofArray(GuestThread thread, @Nullable Object array) {
        return array == null ? 0 : thread.vm().heap().newArrayOf(thread, array).ref();
    }

    protected static long ofStrings(GuestThread thread, @Nullable List<? extends @Nullable String> strings) {
        return strings == null ? 0 : GuestArrays.ofStrings(thread, strings).ref();
    }

    protected static long ofTypes(GuestThread thread, @Nullable List<GuestClass> types) {
        return types == null ? 0 : GuestArrays.ofClasses(thread, types).ref();
    }

    protected static GuestException toGuest(GuestThread thread, Throwable thrown) {
        return thread.raise(thrown.getClass(), thrown.getMessage());
    }
}
