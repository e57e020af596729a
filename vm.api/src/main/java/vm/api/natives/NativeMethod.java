package vm.api.natives;

import vm.api.runtime.GuestThread;

/**
 * The implementation of a native method. The kernel has published its frame, holds its lock if it is synchronized, and
 * afterwards releases the handles that it made. It may reach safepoints and throw {@link vm.api.runtime.GuestException}.
 */
@FunctionalInterface
public interface NativeMethod {
    /**
     * @param fp where the argument {@linkplain vm.api.engine.Frames slots} lie; the collector keeps them up to date
     * @return the result as {@link vm.api.engine.Code} has it
     */
    long call(GuestThread thread, long fp);
}
