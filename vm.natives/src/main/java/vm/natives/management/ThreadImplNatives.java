package vm.natives.management;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;
import vm.api.Vm;
import vm.api.runtime.GuestThread;
import vm.api.runtime.Handle;
import vm.api.runtime.HandleScope;
import vm.natives.binding.GuestArrays;
import vm.natives.binding.Native;
import vm.natives.binding.NativesOf;

/** The natives of {@code ThreadMXBean}. A guest thread's processor time is that of its host thread. */
@NativesOf("sun.management.ThreadImpl")
final class ThreadImplNatives {
    private static final String THREAD = "java/lang/Thread";
    private static final long CURRENT_THREAD = 0;

    private final Vm vm;
    private final ThreadMXBean hostThreads = ManagementFactory.getThreadMXBean();

    ThreadImplNatives(Vm vm) {
        this.vm = vm;
    }

    @Native
    Handle getThreads(GuestThread thread) {
        return GuestArrays.of(thread, THREAD, new ThreadFields(thread).platformThreads(thread));
    }

    @Native
    void getThreadInfo1(GuestThread thread, Handle ids, int maxDepth, Handle results) {
        ThreadInfos infos = new ThreadInfos(maxDepth < 0 ? Integer.MAX_VALUE : maxDepth, false, false);
        describe(thread, new ThreadCensus(thread).platformThreads(), longs(ids), infos, results);
    }

    @Native
    Handle dumpThreads0(GuestThread thread, Handle ids, boolean monitors, boolean synchronizers, int maxDepth) {
        List<ThreadSample> samples = new ThreadCensus(thread).platformThreads();
        long[] wanted =
                ids.isNull() ? samples.stream().mapToLong(sample -> sample.id).toArray() : longs(ids);
        Handle results = GuestArrays.allocate(thread, ThreadInfos.CLASS, wanted.length);
        describe(thread, samples, wanted, new ThreadInfos(maxDepth, monitors, synchronizers), results);
        return results;
    }

    @Native
    @Nullable
    Handle findMonitorDeadlockedThreads0(GuestThread thread) {
        return deadlocked(thread, false);
    }

    @Native
    @Nullable
    Handle findDeadlockedThreads0(GuestThread thread) {
        return deadlocked(thread, true);
    }

    @Native
    void resetPeakThreadCount0() {
        vm.threads().resetPeak();
    }

    /** The bean keeps the setting, and the system measures the time regardless. */
    @Native
    void setThreadCpuTimeEnabled0(boolean enabled) {}

    @Native
    long getThreadTotalCpuTime0(GuestThread thread, long id) {
        return time(thread, id, hostThreads::getThreadCpuTime);
    }

    @Native
    long getThreadUserCpuTime0(GuestThread thread, long id) {
        return time(thread, id, hostThreads::getThreadUserTime);
    }

    @Native
    void getThreadTotalCpuTime1(GuestThread thread, Handle ids, Handle results) {
        times(thread, ids, results, hostThreads::getThreadCpuTime);
    }

    @Native
    void getThreadUserCpuTime1(GuestThread thread, Handle ids, Handle results) {
        times(thread, ids, results, hostThreads::getThreadUserTime);
    }

    private void times(GuestThread thread, Handle ids, Handle results, LongUnaryOperator hostClock) {
        long[] times = longs(ids);
        for (int i = 0; i < times.length; i++) {
            try (HandleScope _ = thread.scope()) {
                times[i] = time(thread, times[i], hostClock);
            }
        }
        results.copyFrom(times, 0, times.length);
    }

    private long time(GuestThread thread, long id, LongUnaryOperator hostClock) {
        GuestThread subject = id == CURRENT_THREAD ? thread : find(thread, id);
        return subject == null ? -1 : hostClock.applyAsLong(subject.hostThread().threadId());
    }

    private @Nullable GuestThread find(GuestThread thread, long id) {
        ThreadFields fields = new ThreadFields(thread);
        for (Handle candidate : fields.platformThreads(thread)) {
            if (fields.id(candidate) == id) {
                return vm.threads().of(candidate);
            }
        }
        return null;
    }

    private static void describe(
            GuestThread thread, List<ThreadSample> samples, long[] ids, ThreadInfos infos, Handle results) {
        Map<Long, ThreadSample> byId = new HashMap<>();
        samples.forEach(sample -> byId.put(sample.id, sample));
        for (int i = 0; i < ids.length; i++) {
            try (HandleScope _ = thread.scope()) {
                results.setElement(i, infos.of(thread, byId.get(ids[i])));
            }
        }
    }

    private static @Nullable Handle deadlocked(GuestThread thread, boolean withSynchronizers) {
        List<Handle> threads = new ThreadCensus(thread)
                .deadlocks(withSynchronizers).stream()
                        .flatMap(List::stream)
                        .map(sample -> sample.object)
                        .toList();
        return threads.isEmpty() ? null : GuestArrays.of(thread, THREAD, threads);
    }

    private static long[] longs(Handle array) {
        long[] values = new long[array.length()];
        array.copyTo(0, values, values.length);
        return values;
    }
}
