package vm.kernel.threads;

import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import vm.api.engine.Frames;
import vm.api.model.GuestClass;
import vm.api.plugin.CoreOptions;
import vm.api.runtime.GuestException;
import vm.api.runtime.GuestThread;
import vm.api.runtime.Handle;
import vm.api.runtime.Root;
import vm.api.runtime.Threads;
import vm.api.runtime.VmHalted;
import vm.kernel.boot.Kernel;

/** The life of guest threads, each on a host thread of its own, and their sleeping and parking. */
@Singleton
public final class KernelThreads implements Threads {
    private static final String GROUP_AND_NAME = "(Ljava/lang/ThreadGroup;Ljava/lang/String;)V";

    /** Host stack for work that no guest frame accounts for, such as a collection or a verification. */
    private static final long HOST_RESERVE = 4 << 20;

    private static final long MIN_STACK = 128 << 10;
    private static final long MAX_STACK = 256 << 20;

    private final Kernel kernel;
    private final Safepoints safepoints;
    private final long defaultStackSize;
    private final AtomicLong lastId = new AtomicLong();
    private final AtomicLong started = new AtomicLong();
    private final AtomicInteger live = new AtomicInteger();
    private final AtomicInteger peak = new AtomicInteger();
    private final AtomicInteger nonDaemons = new AtomicInteger();
    private final CountDownLatch groupsExist = new CountDownLatch(1);
    private volatile @Nullable KernelThread lastToEnd;
    private @Nullable ThreadObjects objects;
    private @Nullable Root systemGroup;
    private @Nullable Root mainGroup;

    @Inject
    KernelThreads(Kernel kernel, Safepoints safepoints) {
        this.kernel = kernel;
        this.safepoints = safepoints;
        this.defaultStackSize = kernel.options().get(CoreOptions.STACK_SIZE);
    }

    ThreadObjects objects() {
        return Objects.requireNonNull(objects, "the class library has not booted");
    }

    /** Makes the first thread groups, and the calling thread's {@code Thread}. */
    public void becomeMainThread(KernelThread thread) {
        GuestClass group = kernel.classes().boot(thread, "java/lang/ThreadGroup");
        GuestClass threadClass = kernel.classes().boot(thread, "java/lang/Thread");
        objects = new ThreadObjects(
                kernel.heap(), threadClass, kernel.classes().boot(thread, "java/lang/Thread$FieldHolder"));
        Handle system = thread.construct(group.method("<init>", "()V"));
        systemGroup = group.retain(system.ref());
        mainGroup = group.retain(thread.construct(group.method("<init>", GROUP_AND_NAME), system, "main")
                .ref());
        adopt(thread, mainGroup, "main");
        groupsExist.countDown();
    }

    /** Ends the main thread, and goes on under another name until no other thread keeps the VM alive. */
    public void outliveOthers(KernelThread thread) {
        finish(thread);
        adopt(thread, mainGroup, "DestroyJavaVM");
        lastToEnd = thread;
        objects().setStatus(thread.threadObject, ThreadObjects.RUNNABLE);
        while (nonDaemons.get() > 0) {
            thread.block(0);
        }
    }

    /** Gives a running thread a {@code Thread}, which must be current before its constructor runs. */
    private void adopt(KernelThread thread, @Nullable Root group, String name) {
        GuestClass type = objects().type;
        Handle object = thread.handle(kernel.heap().newInstance(thread, type));
        bind(thread, object.ref());
        thread.call(type.method("<init>", GROUP_AND_NAME), object, group, name);
        objects().setStatus(object.ref(), ThreadObjects.RUNNABLE);
    }

    private void bind(KernelThread thread, int object) {
        thread.threadObject = object;
        objects().setId(object, thread.id);
        objects().setStatus(object, ThreadObjects.RUNNABLE);
        started.incrementAndGet();
        peak.accumulateAndGet(live.incrementAndGet(), Math::max);
    }

    @Override
    public void start(GuestThread starter, Handle threadObject) {
        long requested = objects().requestedStackSize(threadObject.ref());
        long stackSize = requested > 0 ? Math.clamp(requested, MIN_STACK, MAX_STACK) : defaultStackSize;
        boolean keepsVmAlive = !objects().isDaemon(threadObject.ref());
        String name = kernel.strings().toHost(threadObject.get(objects().type.field("name")));
        Carrier carrier = new Carrier(name, stackSize, thread -> {
            runToEnd(thread);
            if (keepsVmAlive) {
                nonDaemonEnded();
            }
        });
        KernelThread thread = carrier.attach();
        bind(thread, threadObject.ref());
        nonDaemons.addAndGet(keepsVmAlive ? 1 : 0);
        try {
            carrier.start();
        } catch (OutOfMemoryError e) {
            unbind(thread, 0);
            detach(thread);
            if (keepsVmAlive) {
                nonDaemonEnded();
            }
            throw starter.raise(OutOfMemoryError.class, e.getMessage());
        }
    }

    private void nonDaemonEnded() {
        if (nonDaemons.decrementAndGet() == 0 && lastToEnd instanceof KernelThread waiting) {
            waiting.wake();
        }
    }

    private void runToEnd(KernelThread thread) {
        try {
            thread.callVirtual(objects().type.method("run", "()V"), thread.handle(thread.threadObject));
        } catch (GuestException e) {
            reportUncaught(thread);
        }
        finish(thread);
    }

    /** Hands the pending exception to the thread's handler. */
    public void reportUncaught(KernelThread thread) {
        Handle uncaught = thread.takeException();
        Handle object = thread.handle(thread.threadObject);
        try {
            thread.call(
                    objects().type.method("dispatchUncaughtException", "(Ljava/lang/Throwable;)V"), object, uncaught);
        } catch (GuestException e) {
            kernel.lifecycle()
                    .warn("\nException: " + thread.takeException().type()
                            + " thrown from the UncaughtExceptionHandler in thread \""
                            + thread.name() + "\"");
        }
    }

    private void finish(KernelThread thread) {
        Handle object = thread.handle(thread.threadObject);
        try {
            thread.call(objects().type.method("exit", "()V"), object);
        } catch (GuestException e) {
            thread.exception = 0; // As in HotSpot: there is no one left to tell.
        }
        KernelMonitors monitors = kernel.monitors();
        monitors.releaseAll(thread);
        monitors.enter(thread, object.ref(), false);
        unbind(thread, ThreadObjects.TERMINATED);
        monitors.signal(thread, object, true);
        monitors.exit(thread, object.ref());
    }

    private void unbind(KernelThread thread, int status) {
        objects().setStatus(thread.threadObject, status);
        objects().setId(thread.threadObject, 0);
        thread.threadObject = 0;
        live.decrementAndGet();
    }

    private void detach(KernelThread thread) {
        if (!safepoints.isHalted()) {
            thread.allocator.retire();
        }
        safepoints.remove(thread);
        thread.freeStack();
        thread.enterSafe();
    }

    @Override
    public void startSystem(String name, boolean visible, Consumer<GuestThread> job) {
        new Carrier(name, defaultStackSize, thread -> {
                    if (visible) {
                        awaitGroups(thread);
                        adopt(thread, systemGroup, name);
                        Handle holder = thread.handle(thread.threadObject)
                                .get(objects().type.field("holder"));
                        holder.set(holder.type().field("daemon"), true);
                    }
                    job.accept(thread);
                    if (visible) {
                        finish(thread);
                    }
                })
                .start();
    }

    private void awaitGroups(KernelThread thread) {
        thread.enterSafe();
        try {
            groupsExist.await();
        } catch (InterruptedException e) {
            throw new VmHalted();
        } finally {
            thread.leaveSafe();
        }
    }

    @Override
    public @Nullable GuestThread of(Handle threadObject) {
        return safepoints.thread(objects().id(threadObject.nonNull()));
    }

    @Override
    public List<GuestThread> all() {
        List<KernelThread> visible = new ArrayList<>(safepoints.threads());
        visible.removeIf(thread -> thread.threadObject == 0);
        visible.sort(Comparator.comparingLong(thread -> thread.id));
        return new ArrayList<>(visible);
    }

    @Override
    public void stopTheWorld(GuestThread thread, Runnable operation) {
        safepoints.stopTheWorld((KernelThread) thread, operation);
    }

    @Override
    public void sleep(GuestThread sleeper, long nanos) {
        KernelThread thread = (KernelThread) sleeper;
        long start = kernel.scheduler().nanoTime();
        thread.waitedCount++;
        objects().setStatus(thread.threadObject, ThreadObjects.SLEEPING);
        for (long left = nanos; left > 0 && !objects().isInterrupted(thread.threadObject); ) {
            thread.block(left);
            left = nanos - (kernel.scheduler().nanoTime() - start);
        }
        objects().setStatus(thread.threadObject, ThreadObjects.RUNNABLE);
        if (objects().takeInterrupt(thread.threadObject)) {
            throw thread.raise(InterruptedException.class, "sleep interrupted");
        }
    }

    @Override
    public void park(GuestThread parker, boolean absolute, long time) {
        KernelThread thread = (KernelThread) parker;
        long nanos = absolute
                ? TimeUnit.MILLISECONDS.toNanos(time) - kernel.scheduler().wallClockNanos()
                : time;
        boolean timed = absolute || time != 0;
        if (thread.permit.getAndSet(false) || (timed && (time <= 0 || nanos <= 0))) {
            return;
        }
        long start = kernel.scheduler().nanoTime();
        thread.waitedCount++;
        objects().setStatus(thread.threadObject, timed ? ThreadObjects.TIMED_PARKED : ThreadObjects.PARKED);
        for (long left = nanos; !timed || left > 0; ) {
            if (thread.permit.getAndSet(false) || objects().isInterrupted(thread.threadObject)) {
                break;
            }
            thread.block(timed ? left : 0);
            left = nanos - (kernel.scheduler().nanoTime() - start);
        }
        objects().setStatus(thread.threadObject, ThreadObjects.RUNNABLE);
    }

    @Override
    public void unpark(GuestThread target) {
        KernelThread thread = (KernelThread) target;
        if (!thread.permit.getAndSet(true)) {
            thread.wake();
        }
    }

    @Override
    public void interrupt(GuestThread target) {
        KernelThread thread = (KernelThread) target;
        thread.permit.set(true);
        thread.wake();
    }

    @Override
    public Statistics statistics() {
        return new Statistics(started.get(), peak.get());
    }

    @Override
    public void resetPeak() {
        peak.set(live.get());
    }

    /** The host thread under a guest thread. */
    private final class Carrier extends Thread {
        private final long stackSize;
        private final Consumer<KernelThread> job;
        private @Nullable KernelThread attached;

        Carrier(String name, long stackSize, Consumer<KernelThread> job) {
            super(null, null, name, (stackSize + KernelThread.THROWING_ROOM) * Frames.HOST_STACK_RATIO + HOST_RESERVE);
            this.stackSize = stackSize;
            this.job = job;
            setDaemon(true);
        }

        /** Must not be called during a pause. The new thread is safe. */
        KernelThread attach() {
            KernelThread thread = new KernelThread(kernel, lastId.incrementAndGet(), stackSize, this);
            safepoints.add(thread);
            attached = thread;
            return thread;
        }

        @Override
        public void run() {
            if (attached == null) {
                safepoints.betweenPauses(this::attach);
            }
            KernelThread thread = Objects.requireNonNull(attached);
            try {
                thread.leaveSafe();
                job.accept(thread);
            } catch (VmHalted e) {
                // The VM is over, and with it this thread.
            } catch (RuntimeException | Error e) {
                kernel.lifecycle().crash(thread, e);
            } finally {
                if (thread.running) {
                    detach(thread);
                } else {
                    safepoints.betweenPauses(() -> detach(thread));
                }
            }
        }
    }
}
