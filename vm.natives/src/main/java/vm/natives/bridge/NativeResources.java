package vm.natives.bridge;

import java.lang.reflect.InvocationTargetException;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** What the guest holds in the host's C libraries, by address: directory streams, mappings and zlib streams. */
public final class NativeResources {
    private final Map<Long, Release> held = new ConcurrentHashMap<>();

    /** @param release the static native that frees it, given these arguments */
    public void hold(long address, HostMethod release, Object... arguments) {
        held.put(address, new Release(release, arguments));
    }

    /** Returns whether it was held, in which case the caller must free it. */
    public boolean forget(long address) {
        return held.remove(address) != null;
    }

    void releaseAll() {
        for (Long address : held.keySet().toArray(new Long[0])) {
            Release release = held.remove(address);
            if (release != null) {
                release.run();
            }
        }
    }

    @SuppressWarnings("ArrayRecordComponent")
    private record Release(HostMethod method, Object[] arguments) {
        void run() {
            try {
                method.call(null, arguments);
            } catch (InvocationTargetException _) {
                // Nobody is left to tell.
            }
        }
    }
}
