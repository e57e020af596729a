package vm.natives.bridge;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.lang.reflect.InvocationTargetException;
import java.util.Objects;
import jdk.internal.access.JavaIOFileDescriptorAccess;
import jdk.internal.access.SharedSecrets;
import org.jspecify.annotations.Nullable;

/** Operations on the process's descriptors, by number. */
public final class HostDescriptors {
    private static final JavaIOFileDescriptorAccess ACCESS = SharedSecrets.getJavaIOFileDescriptorAccess();
    private static final HostMethod CLOSE = new HostMethod("sun/nio/ch/UnixFileDispatcherImpl", "closeIntFD");
    private static final HostMethod PRE_CLOSE = new HostMethod("sun/nio/ch/UnixDispatcher", "preClose0");

    private HostDescriptors() {}

    /** The result does not close the descriptor when it is collected. */
    public static FileDescriptor wrap(int number) {
        FileDescriptor descriptor = new FileDescriptor();
        ACCESS.set(descriptor, number);
        return descriptor;
    }

    public static int numberOf(FileDescriptor descriptor) {
        return ACCESS.get(descriptor);
    }

    /** The descriptor of an open stream or random-access file. */
    public static int numberOfStream(@Nullable Object stream) throws IOException {
        if (stream instanceof FileInputStream in) {
            return numberOf(in.getFD());
        }
        return numberOf(
                stream instanceof FileOutputStream out
                        ? out.getFD()
                        : ((RandomAccessFile) Objects.requireNonNull(stream)).getFD());
    }

    static void renumber(FileDescriptor descriptor, int number) {
        ACCESS.set(descriptor, number);
    }

    static void closeQuietly(int number) {
        try {
            CLOSE.call(null, number);
        } catch (InvocationTargetException _) {
            // The descriptor is gone even if the last write failed, and nobody is left to tell.
        }
    }

    /** Makes reads see the end and writes fail, while the number stays taken. */
    static void deaden(int number) {
        try {
            PRE_CLOSE.call(null, wrap(number));
        } catch (InvocationTargetException _) {
            // It was closed meanwhile.
        }
    }
}
