package vm.natives.zip;

import java.lang.reflect.InvocationTargetException;
import vm.api.model.GuestClass;
import vm.api.runtime.GuestThread;
import vm.api.runtime.Handle;
import vm.natives.binding.Native;
import vm.natives.binding.NativesOf;
import vm.natives.bridge.Host;
import vm.natives.bridge.HostMethod;

/** zlib works on guest arrays in place. The thread stays running meanwhile, so they cannot move. */
@NativesOf("java.util.zip.Inflater")
final class InflaterNatives {
    private static final HostMethod INFLATE = new HostMethod("java/util/zip/Inflater", "inflateBufferBuffer");

    private final Host host;
    private final ZlibStreams streams;

    InflaterNatives(Host host, GuestClass type) {
        this.host = host;
        streams = new ZlibStreams(host, type.name());
    }

    @Native
    long init(GuestThread thread, boolean isRaw) {
        return streams.open(thread, isRaw);
    }

    @Native
    void end(GuestThread thread, long stream) {
        streams.end(thread, stream);
    }

    @Native
    long inflateBytesBytes(
            GuestThread thread, Handle self, long stream, Handle in, int inAt, int size, Handle out, int at, int room) {
        return inflateBufferBytes(thread, self, stream, in.elements(inAt, size, 0), size, out, at, room);
    }

    @Native
    long inflateBytesBuffer(
            GuestThread thread, Handle self, long stream, Handle in, int inAt, int size, long out, int room) {
        return inflateBufferBuffer(thread, self, stream, in.elements(inAt, size, 0), size, out, room);
    }

    @Native
    long inflateBufferBytes(
            GuestThread thread, Handle self, long stream, long in, int size, Handle out, int at, int room) {
        return inflateBufferBuffer(thread, self, stream, in, size, out.elements(at, room, 0), room);
    }

    @Native
    long inflateBufferBuffer(GuestThread thread, Handle self, long stream, long in, int size, long out, int room) {
        Object copy = host.values().toHost(self);
        try {
            return INFLATE.callLong(copy, stream, in, size, out, room);
        } catch (InvocationTargetException e) {
            // After bad input, the receiver's fields say how far it got.
            host.values().copyBack(thread, copy, self);
            throw host.raise(thread, e);
        }
    }
}
