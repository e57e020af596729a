package vm.natives.management;

import java.util.List;
import java.util.concurrent.TimeUnit;
import vm.api.Vm;
import vm.api.model.GuestClass;
import vm.api.runtime.GuestThread;
import vm.api.runtime.Handle;
import vm.natives.binding.Native;
import vm.natives.binding.NativesOf;

@NativesOf("sun.management.VMManagementImpl")
final class VmManagementNatives {
    /** The other optional features stay off, and the library then throws {@code UnsupportedOperationException}. */
    private static final List<String> SUPPORTED = List.of(
            "currentThreadCpuTimeSupport",
            "otherThreadCpuTimeSupport",
            "objectMonitorUsageSupport",
            "synchronizerUsageSupport",
            "gcNotificationSupport");

    private final Vm vm;
    private final GuestClass type;
    private final long startMillis;

    VmManagementNatives(Vm vm, GuestClass type) {
        this.vm = vm;
        this.type = type;
        startMillis = TimeUnit.NANOSECONDS.toMillis(vm.scheduler().wallClockNanos() - uptimeNanos());
    }

    /** The version of the management specification. */
    @Native
    String getVersion0() {
        return "4.0";
    }

    @Native
    void initOptionalSupportFields(GuestThread thread) {
        Handle statics = thread.handle(type.statics());
        SUPPORTED.forEach(feature -> statics.set(type.field(feature), true));
    }

    @Native
    boolean isThreadCpuTimeEnabled() {
        return true;
    }

    @Native({"isThreadContentionMonitoringEnabled", "isThreadAllocatedMemoryEnabled"})
    boolean isUnsupportedFeatureEnabled() {
        return false;
    }

    @Native
    long getTotalClassCount() {
        return vm.classes().statistics().loaded();
    }

    @Native
    long getUnloadedClassCount() {
        return vm.classes().statistics().unloaded();
    }

    @Native
    long getLoadedClassSize() {
        return vm.classes().statistics().bytes();
    }

    @Native
    boolean getVerboseClass() {
        return hasArgument("-verbose:class", "-Xlog:class");
    }

    @Native("getVerboseGC")
    boolean getVerboseGc() {
        return hasArgument("-verbose:gc", "-Xlog:gc");
    }

    @Native
    int getProcessId() {
        return (int) ProcessHandle.current().pid();
    }

    @Native
    List<String> getVmArguments0() {
        return vm.environment().vmArguments();
    }

    @Native
    long getStartupTime() {
        return startMillis;
    }

    @Native
    long getUptime0() {
        return TimeUnit.NANOSECONDS.toMillis(uptimeNanos());
    }

    @Native
    int getAvailableProcessors() {
        return vm.scheduler().availableProcessors();
    }

    @Native
    long getTotalThreadCount() {
        return vm.threads().statistics().started();
    }

    @Native
    int getPeakThreadCount() {
        return vm.threads().statistics().peak();
    }

    @Native
    int getLiveThreadCount(GuestThread thread) {
        return new ThreadFields(thread).platformThreads(thread).size();
    }

    @Native
    int getDaemonThreadCount(GuestThread thread) {
        ThreadFields fields = new ThreadFields(thread);
        return (int)
                fields.platformThreads(thread).stream().filter(fields::isDaemon).count();
    }

    private long uptimeNanos() {
        return vm.scheduler().nanoTime() - vm.lifecycle().startNanos();
    }

    private boolean hasArgument(String flag, String logPrefix) {
        return vm.environment().vmArguments().stream()
                .anyMatch(argument -> argument.equals(flag) || argument.startsWith(logPrefix));
    }
}
