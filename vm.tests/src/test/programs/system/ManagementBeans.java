// The figures of the management beans, in so far as any VM must agree on them.
import module java.base;
import module java.management;
import com.sun.management.GarbageCollectionNotificationInfo;
import com.sun.management.HotSpotDiagnosticMXBean;
import javax.management.openmbean.CompositeData;

public class ManagementBeans {
    static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();
    static Path folder;
    static byte[] kept;

    public static void main(String[] args) throws Exception {
        folder = Files.createTempDirectory("beans");
        memory();
        locks();
        deadlocks();
        long before = THREADS.getCurrentThreadCpuTime();
        while (THREADS.getThreadCpuTime(Thread.currentThread().threadId()) < before + 1_000_000) Thread.onSpinWait();
        show("counts", () -> THREADS.getDaemonThreadCount() == THREADS.getThreadCount() - 1
                && THREADS.getPeakThreadCount() >= THREADS.getThreadCount());
        var system = (com.sun.management.UnixOperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean();
        show("system", () -> system.getOpenFileDescriptorCount() > 2 && system.getTotalMemorySize() > 0);
        var diagnostics = ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class);
        show("alignment", () -> diagnostics.getVMOption("ObjectAlignmentInBytes").getValue());
        show("no such option", () -> diagnostics.getVMOption("None"));
        Path dump = folder.resolve("dump");
        diagnostics.dumpThreads(dump.toString(), HotSpotDiagnosticMXBean.ThreadDumpFormat.TEXT_PLAIN);
        show("dump", () -> Files.readString(dump).contains("- waiting to lock <java.lang.Object@"));
        show("server", () -> ((CompositeData) ManagementFactory.getPlatformMBeanServer()
                .getAttribute(new ObjectName("java.lang:type=Memory"), "HeapMemoryUsage")).containsKey("used"));
        Files.delete(dump);
        Files.delete(folder);
    }

    static void memory() throws Exception {
        var told = new CompletableFuture<GarbageCollectionNotificationInfo>();
        for (var collector : ManagementFactory.getGarbageCollectorMXBeans()) {
            ((NotificationEmitter) collector).addNotificationListener((notification, _) -> {
                var info = GarbageCollectionNotificationInfo.from((CompositeData) notification.getUserData());
                if (info.getGcCause().equals("System.gc()")) told.complete(info);
            }, null, null);
        }
        System.gc();
        show("notified", () -> told.get().getGcAction() + " " + (told.get().getGcInfo().getId() > 0));
        long empty = used();
        kept = new byte[8 << 20];
        show("usage follows the heap", () -> used() - empty > 7 << 20);
        show("pools are ordered", () -> ManagementFactory.getMemoryPoolMXBeans().stream().allMatch(pool ->
                pool.getUsage().getUsed() <= pool.getPeakUsage().getUsed() && pool.getMemoryManagerNames().length > 0));
    }

    static long used() {
        System.gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }

    static void locks() throws Exception {
        Object outer = new StringBuilder(), awaited = new ArrayList<>();
        Thread waiter = daemon("waiter", () -> {
            synchronized (outer) {
                synchronized (outer) {
                    await(awaited);
                }
            }
        });
        settle(waiter, Thread.State.WAITING);
        describe(waiter);
        Thread blocked = daemon("blocked", () -> { synchronized (outer) { } });
        settle(blocked, Thread.State.BLOCKED);
        describe(blocked);
        show("depth", () -> THREADS.getThreadInfo(waiter.threadId(), 1).getStackTrace().length);
        show("unknown thread", () -> THREADS.getThreadInfo(1L << 40));
    }

    static synchronized void await(Object awaited) {
        synchronized (awaited) {
            try {
                while (true) awaited.wait();
            } catch (InterruptedException e) {
                throw new AssertionError(e);
            }
        }
    }

    static void deadlocks() throws Exception {
        show("no deadlock", THREADS::findDeadlockedThreads);
        Object monitor = new Object();
        var lock = new ReentrantLock();
        var holding = new CountDownLatch(1);
        Thread first = daemon("first", () -> {
            lock.lock();
            holding.countDown();
            while (!lock.hasQueuedThreads()) Thread.yield();
            synchronized (monitor) { }
        });
        holding.await();
        Thread second = daemon("second", () -> { synchronized (monitor) { lock.lock(); } });
        settle(first, Thread.State.BLOCKED);
        settle(second, Thread.State.WAITING);
        show("monitors alone", THREADS::findMonitorDeadlockedThreads);
        show("with locks", () -> Stream.of(THREADS.getThreadInfo(THREADS.findDeadlockedThreads()))
                .map(info -> info.getThreadName() + " awaits " + info.getLockOwnerName()).sorted().toList());
        describe(first);
    }

    static void describe(Thread thread) {
        ThreadInfo info = THREADS.getThreadInfo(new long[] {thread.threadId()}, true, true)[0];
        show(info.getThreadName(), () -> info.getThreadState() + " on " + info.getLockInfo().getClassName() + " of "
                + info.getLockOwnerName() + " at " + info.getStackTrace()[0].getMethodName());
        for (MonitorInfo held : info.getLockedMonitors()) {
            show("  holds", () -> held.getClassName() + " in " + held.getLockedStackFrame().getMethodName());
        }
        for (LockInfo held : info.getLockedSynchronizers()) show("  owns", held::getClassName);
    }

    static Thread daemon(String name, Runnable job) {
        return Thread.ofPlatform().daemon().name(name).start(job);
    }

    static void settle(Thread thread, Thread.State state) throws InterruptedException {
        while (thread.getState() != state) Thread.sleep(5);
    }

    static void show(String label, Callable<?> check) {
        Object result;
        try {
            result = check.call();
        } catch (Throwable t) {
            result = t;
        }
        System.out.println(label + ": " + String.valueOf(result).replace(folder.toString(), "FOLDER"));
    }
}
