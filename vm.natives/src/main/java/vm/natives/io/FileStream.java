package vm.natives.io;

import java.io.FileDescriptor;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.reflect.InvocationTargetException;
import org.jspecify.annotations.Nullable;
import vm.api.memory.Memory;
import vm.api.model.GuestClass;
import vm.api.model.GuestField;
import vm.api.runtime.GuestThread;
import vm.api.runtime.Handle;
import vm.natives.bridge.Host;
import vm.natives.bridge.HostDescriptors;
import vm.natives.bridge.HostMethod;
import vm.natives.bridge.StandardStream;

/** What the three file classes of {@code java.io} share. Bytes pass through C memory, since arrays move during a call. */
final class FileStream {
    private static final HostMethod READ = new HostMethod("sun/nio/ch/UnixFileDispatcherImpl", "read0");
    private static final HostMethod WRITE = new HostMethod("sun/nio/ch/UnixFileDispatcherImpl", "write0");
    private static final int WOULD_BLOCK = -2;
    private static final int INTERRUPTED = -3;

    private final Host host;
    private final GuestField descriptorField;
    private final HostMethod open;
    private @Nullable GuestField numberField;

    FileStream(Host host, GuestClass type) {
        this.host = host;
        descriptorField = type.field("fd");
        open = new HostMethod(type.name(), "open0");
    }

    /** Has the host's {@code open0} open a copy of the stream, and gives the guest the descriptor, which it returns. */
    Handle open(GuestThread thread, Handle self, Object... arguments) throws IOException {
        Object copy = host.values().toHost(self);
        int number;
        try (Host.Call _ = host.enter(thread)) {
            open.call(copy, arguments);
            number = HostDescriptors.numberOfStream(copy);
            host.descriptors().adopt(number);
        } catch (InvocationTargetException e) {
            throw host.raise(thread, e);
        }
        Handle descriptor = self.get(descriptorField);
        descriptor.set(numberField(descriptor), number);
        return descriptor;
    }

    /** The embedding program's stream, if this reads from one. */
    @Nullable
    InputStream source(Handle self) {
        StandardStream standard = host.descriptors().standard(numberOf(self));
        return standard == null ? null : standard.source();
    }

    int read(GuestThread thread, Handle self) throws IOException {
        long buffer = allocate(thread, 1);
        try {
            return read(thread, self, buffer, 1) < 0 ? -1 : Memory.getByte(buffer) & 0xFF;
        } finally {
            Memory.free(buffer);
        }
    }

    int read(GuestThread thread, Handle self, Handle array, int offset, int length) throws IOException {
        if (isEmptyRange(thread, array, offset, length)) {
            return 0;
        }
        long buffer = allocate(thread, length);
        try {
            int count = read(thread, self, buffer, length);
            if (count > 0) {
                Memory.copy(buffer, array.elements(offset, count, 0), count);
            }
            return count;
        } finally {
            Memory.free(buffer);
        }
    }

    void write(GuestThread thread, Handle self, int value) throws IOException {
        long buffer = allocate(thread, 1);
        try {
            Memory.putByte(buffer, (byte) value);
            write(thread, self, buffer, 1);
        } finally {
            Memory.free(buffer);
        }
    }

    void write(GuestThread thread, Handle self, Handle array, int offset, int length) throws IOException {
        if (isEmptyRange(thread, array, offset, length)) {
            return;
        }
        long buffer = allocate(thread, length);
        try {
            Memory.copy(array.elements(offset, length, 0), buffer, length);
            write(thread, self, buffer, length);
        } finally {
            Memory.free(buffer);
        }
    }

    private int read(GuestThread thread, Handle self, long buffer, int length) throws IOException {
        int number = openNumberOf(self);
        InputStream source = source(self);
        try (Host.Call _ = host.enter(thread)) {
            if (source == null) {
                return transfer(READ, number, buffer, length);
            }
            byte[] bytes = new byte[length];
            int count = source.read(bytes);
            Memory.copyFromHost(bytes, 0, buffer, Math.max(count, 0));
            return count;
        } catch (InvocationTargetException e) {
            throw host.raise(thread, e);
        } catch (IOException e) {
            throw asPlain(e);
        }
    }

    private void write(GuestThread thread, Handle self, long buffer, int length) throws IOException {
        int number = openNumberOf(self);
        StandardStream standard = host.descriptors().standard(number);
        OutputStream sink = standard == null ? null : standard.sink();
        try (Host.Call _ = host.enter(thread)) {
            if (sink == null) {
                for (int done = 0; done < length; ) {
                    done += transfer(WRITE, number, buffer + done, length - done);
                }
            } else {
                byte[] bytes = new byte[length];
                Memory.copyToHost(buffer, bytes, 0, length);
                sink.write(bytes);
                sink.flush();
            }
        } catch (InvocationTargetException e) {
            throw host.raise(thread, e);
        } catch (IOException e) {
            throw asPlain(e);
        }
    }

    private int transfer(HostMethod method, int number, long buffer, int length)
            throws InvocationTargetException, IOException {
        int count;
        do {
            FileDescriptor descriptor = HostDescriptors.wrap(host.descriptors().toHost(number));
            count = method.callInt(null, descriptor, buffer, length);
        } while (count == INTERRUPTED && !host.isClosed());
        if (count == WOULD_BLOCK || count == INTERRUPTED) {
            throw new IOException(
                    count == WOULD_BLOCK ? "Resource temporarily unavailable" : "Interrupted system call");
        }
        return count;
    }

    private int openNumberOf(Handle self) throws IOException {
        int number = numberOf(self);
        if (number == -1) {
            throw new IOException("Stream Closed");
        }
        return number;
    }

    private int numberOf(Handle self) {
        Handle descriptor = self.get(descriptorField);
        return descriptor.isNull() ? -1 : descriptor.getInt(numberField(descriptor));
    }

    private GuestField numberField(Handle descriptor) {
        GuestField field = numberField;
        if (field == null) {
            field = descriptor.type().field("fd");
            numberField = field;
        }
        return field;
    }

    private static boolean isEmptyRange(GuestThread thread, Handle array, int offset, int length) {
        if (offset < 0 || length < 0 || length > array.length() - offset) {
            array.nonNull();
            throw thread.raise(IndexOutOfBoundsException.class, null);
        }
        return length == 0;
    }

    private static long allocate(GuestThread thread, int bytes) {
        try {
            return Memory.allocate(bytes);
        } catch (OutOfMemoryError _) {
            throw thread.raise(OutOfMemoryError.class, null);
        }
    }

    /** An embedding program's stream may throw a subclass that the guest does not have. */
    static IOException asPlain(IOException thrown) {
        return new IOException(thrown.getMessage(), thrown);
    }
}
