package vm.natives.bridge;

import java.io.FileDescriptor;
import java.lang.reflect.InvocationTargetException;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import vm.api.engine.Frames;
import vm.api.model.GuestField;
import vm.api.model.GuestMethod;
import vm.api.model.Kind;
import vm.api.natives.NativeMethod;
import vm.api.runtime.GuestThread;
import vm.api.runtime.Handle;

/** Runs a guest native by copying its arguments out, calling the host's native, and copying the outcome back. */
final class BridgedNative implements NativeMethod {
    private static final HostMethod CLOSE_DIRECTORY = new HostMethod("sun/nio/fs/UnixNativeDispatcher", "closedir");

    private final Host host;
    private final DescriptorTable descriptors;
    private final HostMethod target;
    private final boolean isStatic;
    private final Argument[] arguments;
    private final Kind resultKind;
    private final Role resultRole;

    BridgedNative(Host host, GuestMethod method, Crossing crossing) {
        this.host = host;
        descriptors = host.descriptors();
        target = new HostMethod(method.owner().name(), method.name());
        isStatic = method.isStatic();
        resultKind = method.resultKind();
        resultRole = crossing.result();
        arguments = new Argument[method.argumentKinds().size()];
        for (int i = 0, slot = 0; i < arguments.length; slot += arguments[i++].kind.slots()) {
            arguments[i] = new Argument(slot, method.argumentKinds().get(i), crossing.argument(i));
        }
    }

    @Override
    public long call(GuestThread thread, long fp) {
        @Nullable Object[] copies = new Object[arguments.length];
        for (int i = 0; i < copies.length; i++) {
            copies[i] = copyOut(thread, fp, arguments[i]);
        }
        Object result;
        try (Host.Call _ = host.enter(thread)) {
            result = isStatic
                    ? target.call(null, copies)
                    : target.call(copies[0], Arrays.copyOfRange(copies, 1, copies.length));
            record(resultRole, result);
            for (int i = 0; i < copies.length; i++) {
                if (arguments[i].kind != Kind.LONG) {
                    record(arguments[i].role, copies[i]);
                }
            }
        } catch (InvocationTargetException e) {
            throw host.raise(thread, e);
        }
        for (int i = 0; i < copies.length; i++) {
            copyBack(thread, fp, arguments[i], copies[i]);
        }
        return toBits(thread, result);
    }

    private @Nullable Object copyOut(GuestThread thread, long fp, Argument argument) {
        long bits = Frames.get(fp, argument.slot);
        return switch (argument.kind) {
            case BOOLEAN -> (Object) ((int) bits != 0);
            case BYTE -> (Object) (byte) bits;
            case INT -> (Object) copyOut(argument.role, (int) bits);
            case LONG -> {
                if (argument.role == Role.DIRECTORY) {
                    host.resources().forget(bits);
                }
                yield (Object) bits;
            }
            case REFERENCE -> copyOut(argument.role, thread.handle((int) bits));
            default -> throw new IllegalStateException(target + " takes a " + argument.kind);
        };
    }

    private int copyOut(Role role, int value) {
        return switch (role) {
            case FD, TAKEN -> descriptors.toHost(value);
            case CLOSED -> descriptors.release(value);
            default -> value;
        };
    }

    private @Nullable Object copyOut(Role role, Handle value) {
        if (role == Role.CLOSED) {
            return HostDescriptors.wrap(descriptors.release(value.getInt(numberField(value))));
        }
        Object copy = host.values().toHost(value);
        if (role == Role.SWAPPED && copy instanceof int[] numbers) {
            for (int i = 0; i < numbers.length; i++) {
                numbers[i] = descriptors.toHost(numbers[i]);
            }
        }
        return copy;
    }

    /** Notes what the call has opened. */
    private void record(Role role, @Nullable Object value) {
        if (role == Role.DIRECTORY) {
            host.resources().hold((Long) Objects.requireNonNull(value), CLOSE_DIRECTORY, value);
        } else if (role == Role.TAKEN) {
            descriptors.release((Integer) Objects.requireNonNull(value));
        } else if (role == Role.OPENED || role == Role.SWAPPED) {
            if (value instanceof Integer number) {
                descriptors.adopt(number);
            } else if (value instanceof Long pair) {
                descriptors.adopt((int) (pair >>> 32));
                descriptors.adopt(pair.intValue());
            } else if (value instanceof FileDescriptor descriptor) {
                descriptors.adopt(HostDescriptors.numberOf(descriptor));
            } else if (value instanceof int[] numbers) {
                Arrays.stream(numbers).forEach(descriptors::adopt);
            }
        }
    }

    private void copyBack(GuestThread thread, long fp, Argument argument, @Nullable Object copy) {
        Role role = argument.role;
        if (role == Role.OUT || role == Role.OPENED || role == Role.SWAPPED) {
            host.values().copyBack(thread, copy, thread.handle(Frames.getInt(fp, argument.slot)));
        }
    }

    private long toBits(GuestThread thread, @Nullable Object result) {
        if (resultKind == Kind.REFERENCE) {
            return host.values().toGuest(thread, result).ref();
        }
        if (result instanceof Double value) {
            return Double.doubleToRawLongBits(value);
        }
        return result instanceof Number value ? value.longValue() : Boolean.TRUE.equals(result) ? 1 : 0;
    }

    private static GuestField numberField(Handle descriptor) {
        return descriptor.type().field("fd");
    }

    private record Argument(int slot, Kind kind, Role role) {}
}
