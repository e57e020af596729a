package vm.natives.bridge;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import vm.api.GuestEnvironment;

/**
 * One VM's descriptors. The guest knows each by the process's own number, except 0 to 2, which are the VM's own. A VM that
 * shares its process cannot use a number that it did not open: the host's native gets -1, and reports a bad descriptor.
 */
public final class DescriptorTable {
    private static final int INVALID = -1;

    private final StandardStream[] standard;
    private final Set<Integer> open = ConcurrentHashMap.newKeySet();
    private final boolean ownsProcess;

    DescriptorTable(GuestEnvironment environment) {
        ownsProcess = environment.ownsProcess();
        try {
            standard = new StandardStream[] {
                StandardStream.of(environment.in()),
                StandardStream.of(environment.out()),
                StandardStream.of(environment.err())
            };
        } catch (IOException e) {
            throw new UncheckedIOException("a standard stream has no descriptor", e);
        }
    }

    /** Null unless the number is 0, 1 or 2. */
    public @Nullable StandardStream standard(int number) {
        return number >= 0 && number < standard.length ? standard[number] : null;
    }

    /** Whether the guest's descriptor 0, 1 or 2 is the process's descriptor of that number. */
    public boolean isInherited(int number) {
        return standard[number].isDescriptor(number);
    }

    /** Negative numbers, which have meanings of their own, stay as they are. */
    public int toHost(int number) {
        StandardStream stream = standard(number);
        if (stream != null) {
            return stream.hostNumber();
        }
        return number < 0 || ownsProcess || open.contains(number) ? number : INVALID;
    }

    /** Records a descriptor that the guest has opened, unless the number stands for a failure. */
    public void adopt(int number) {
        if (number >= 0) {
            open.add(number);
        }
    }

    /** Forgets a descriptor, and returns the number to close. An embedding program's streams stay open. */
    public int release(int number) {
        if (standard(number) != null) {
            return ownsProcess ? toHost(number) : INVALID;
        }
        return open.remove(number) || ownsProcess ? number : INVALID;
    }

    void deadenAll() {
        for (int number : open) {
            HostDescriptors.deaden(number);
        }
    }

    void closeAll() throws InterruptedException {
        for (int number : open.toArray(new Integer[0])) {
            if (open.remove(number)) {
                HostDescriptors.closeQuietly(number);
            }
        }
        for (StandardStream stream : standard) {
            stream.close();
        }
    }
}
