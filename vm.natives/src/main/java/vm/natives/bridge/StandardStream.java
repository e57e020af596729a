package vm.natives.bridge;

import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.reflect.InvocationTargetException;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * One of the guest's descriptors 0 to 2. A file stream stands for its own descriptor. {@code java.io} uses any other stream
 * directly, and a pipe is put in front of it only when a channel or a child process needs a real descriptor.
 */
public final class StandardStream {
    private static final HostMethod MAKE_PIPE = new HostMethod("sun/nio/ch/IOUtil", "makePipe");
    private static final Duration LONGEST_DRAIN = Duration.ofSeconds(1);
    private static final int NONE = -1;

    private final @Nullable InputStream source;
    private final @Nullable OutputStream sink;
    private volatile int hostNumber;
    private @Nullable Thread pump;

    private StandardStream(@Nullable InputStream source, @Nullable OutputStream sink, int hostNumber) {
        this.source = source;
        this.sink = sink;
        this.hostNumber = hostNumber;
    }

    static StandardStream of(InputStream in) throws IOException {
        return in instanceof FileInputStream file
                ? new StandardStream(null, null, HostDescriptors.numberOf(file.getFD()))
                : new StandardStream(in, null, NONE);
    }

    static StandardStream of(OutputStream out) throws IOException {
        return out instanceof FileOutputStream file
                ? new StandardStream(null, null, HostDescriptors.numberOf(file.getFD()))
                : new StandardStream(null, out, NONE);
    }

    /** The stream to read in place of a descriptor, if there is one and no pipe drains it. */
    public @Nullable InputStream source() {
        return hostNumber == NONE ? source : null;
    }

    /** The stream to write in place of a descriptor, if there is one. */
    public @Nullable OutputStream sink() {
        return sink;
    }

    public boolean isFile() {
        return source == null && sink == null;
    }

    boolean isDescriptor(int number) {
        return isFile() && hostNumber == number;
    }

    int hostNumber() {
        int number = hostNumber;
        return number != NONE ? number : openPipe();
    }

    /** Ends the pipe, if there is one, once its contents have reached the stream. */
    synchronized void close() throws InterruptedException {
        if (pump != null) {
            HostDescriptors.closeQuietly(hostNumber);
            hostNumber = NONE;
            if (sink != null) {
                pump.join(LONGEST_DRAIN);
            }
        }
    }

    private synchronized int openPipe() {
        if (pump != null || isFile()) {
            return hostNumber;
        }
        long ends;
        try {
            ends = MAKE_PIPE.callLong(null, true);
        } catch (InvocationTargetException _) {
            return NONE;
        }
        int readEnd = (int) (ends >>> 32);
        int writeEnd = (int) ends;
        InputStream from = source != null ? source : new FileInputStream(HostDescriptors.wrap(readEnd));
        OutputStream to = sink != null ? sink : new FileOutputStream(HostDescriptors.wrap(writeEnd));
        int farEnd = source != null ? writeEnd : readEnd;
        pump = Thread.ofPlatform().daemon().name("tenon stream pump").start(() -> pump(from, to, farEnd));
        hostNumber = source != null ? readEnd : writeEnd;
        return hostNumber;
    }

    private static void pump(InputStream from, OutputStream to, int farEnd) {
        try {
            byte[] buffer = new byte[8192];
            for (int count; (count = from.read(buffer)) >= 0; to.flush()) {
                to.write(buffer, 0, count);
            }
        } catch (IOException _) {
            // The guest sees a broken pipe or the end of its input.
        } finally {
            HostDescriptors.closeQuietly(farEnd);
        }
    }
}
