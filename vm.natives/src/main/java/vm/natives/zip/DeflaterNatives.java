package vm.natives.zip;

import java.lang.reflect.InvocationTargetException;
import vm.api.model.GuestClass;
import vm.api.runtime.GuestThread;
import vm.api.runtime.Handle;
import vm.natives.binding.Native;
import vm.natives.binding.NativesOf;
import vm.natives.bridge.Host;
import vm.natives.bridge.HostMethod;

/** Works on guest arrays in place, as {@link InflaterNatives} does. */
@NativesOf("java.util.zip.Deflater")
final class DeflaterNatives {
    private static final HostMethod DEFLATE = new HostMethod("java/util/zip/Deflater", "deflateBufferBuffer");

    private final Host host;
    private final ZlibStreams streams;

    DeflaterNatives(Host host, GuestClass type) {
        this.host = host;
        streams = new ZlibStreams(host, type.name());
    }

    @Native
    long init(GuestThread thread, int level, int strategy, boolean isRaw) {
        return streams.open(thread, level, strategy, isRaw);
    }

    @Native
    void end(GuestThread thread, long stream) {
        streams.end(thread, stream);
    }

    @Native
    long deflateBytesBytes(
            GuestThread thread,
            Handle self,
            long stream,
            Handle in,
            int inAt,
            int size,
            Handle out,
            int at,
            int room,
            int flush,
            int settings) {
        long from = in.elements(inAt, size, 0);
        return deflateBufferBytes(thread, self, stream, from, size, out, at, room, flush, settings);
    }

    @Native
    long deflateBytesBuffer(
            GuestThread thread,
            Handle self,
            long stream,
            Handle in,
            int inAt,
            int size,
            long out,
            int room,
            int flush,
            int settings) {
        return deflateBufferBuffer(thread, self, stream, in.elements(inAt, size, 0), size, out, room, flush, settings);
    }

    @Native
    long deflateBufferBytes(
            GuestThread thread,
            Handle self,
            long stream,
            long in,
            int size,
            Handle out,
            int at,
            int room,
            int flush,
            int settings) {
        return deflateBufferBuffer(thread, self, stream, in, size, out.elements(at, room, 0), room, flush, settings);
    }

    @Native
    long deflateBufferBuffer(
            GuestThread thread,
            Handle self,
            long stream,
            long in,
            int size,
            long out,
            int room,
            int flush,
            int settings) {
        try {
            return DEFLATE.callLong(host.values().toHost(self), stream, in, size, out, room, flush, settings);
        } catch (InvocationTargetException e) {
            throw host.raise(thread, e);
        }
    }
}
