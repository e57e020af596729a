package vm.kernel.threads;

import java.util.List;
import org.jspecify.annotations.Nullable;
import vm.api.engine.Frames;
import vm.api.model.GuestClass;
import vm.api.model.GuestMethod;
import vm.api.model.Kind;
import vm.api.runtime.GuestThread;
import vm.api.runtime.Handle;
import vm.api.runtime.Root;

/** Turns the arguments of a call from the host into frame slots. */
final class HostArguments {
    private HostArguments() {}

    /** Copying allocates, so it must be over before any bare reference is written. */
    static Object[] withStringsCopied(GuestThread thread, @Nullable Object[] arguments) {
        Object[] values = new Object[arguments.length];
        for (int i = 0; i < values.length; i++) {
            Object argument = arguments[i];
            if (argument instanceof String text) {
                values[i] = thread.vm().strings().toGuest(thread, text);
            } else {
                values[i] = argument == null ? (Object) 0 : argument;
            }
        }
        return values;
    }

    static void write(long fp, GuestMethod method, Object[] values) {
        List<Kind> kinds = method.argumentKinds();
        if (kinds.size() != values.length) {
            throw new IllegalArgumentException(values.length + " arguments for " + method);
        }
        for (int i = 0, slot = 0; i < values.length; slot += kinds.get(i++).slots()) {
            Frames.set(fp, slot, bits(values[i]));
        }
    }

    // A chain of tests, since the host links a pattern switch slowly.
    private static long bits(Object value) {
        if (value instanceof Handle handle) {
            return handle.ref();
        } else if (value instanceof GuestClass type) {
            return type.mirror().ref;
        } else if (value instanceof Root root) {
            return root.ref;
        } else if (value instanceof Boolean truth) {
            return truth ? 1 : 0;
        } else if (value instanceof Character character) {
            return character;
        } else if (value instanceof Float single) {
            return Float.floatToRawIntBits(single);
        } else if (value instanceof Double real) {
            return Double.doubleToRawLongBits(real);
        }
        return ((Number) value).longValue();
    }
}
