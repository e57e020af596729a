import java.util.Arrays;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.locks.LockSupport;

/** The rarely taken paths of threads, monitors and stacks. */
public class ThreadCorners {
    static final Object LOCK = new Object();

    static void show(String what, Callable<?> action) {
        try {
            System.out.println(what + ": " + action.call());
        } catch (Throwable thrown) {
            System.out.println(what + ": " + thrown + ", caused by " + thrown.getCause());
        }
    }

    static int recurse(int depth) {
        return recurse(depth + 1) + 1;
    }

    static synchronized int recurseLocked(int depth) {
        synchronized (LOCK) {
            return recurseLocked(depth + 1) + 1;
        }
    }

    static Object recurseReflectively() throws ReflectiveOperationException {
        return ThreadCorners.class.getDeclaredMethod("recurseReflectively").invoke(null);
    }

    static final class Overflowing {
        static int value = recurse(0);
    }

    static final class OverflowingLoader extends ClassLoader {
        static {
            registerAsParallelCapable();
        }

        @Override
        protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            return Class.forName(name, false, this);
        }
    }

    static void overflows() {
        show("locked", () -> recurseLocked(0));
        show("locks left", () -> Thread.holdsLock(LOCK) || Thread.holdsLock(ThreadCorners.class));
        show("initialiser", () -> Overflowing.value);
        show("initialiser again", () -> Overflowing.value);
        show("loader", () -> Class.forName("Absent", false, new OverflowingLoader()));
        try {
            recurseReflectively();
        } catch (Throwable thrown) {
            while (thrown.getCause() != null) {
                thrown = thrown.getCause();
            }
            System.out.println("reflection: " + thrown);
        }
    }

    static void stackSizes() throws InterruptedException {
        for (long size : new long[] {1, 200_000, 16 << 20, -1}) {
            Thread thread = new Thread(null, () -> show("stack of " + size, () -> recurse(0)), "sized", size);
            thread.start();
            thread.join();
        }
    }

    static void monitors() {
        show("wait unowned", () -> {
            LOCK.wait();
            return null;
        });
        show("negative wait unowned", () -> {
            LOCK.wait(-1);
            return null;
        });
        show("holds null", () -> Thread.holdsLock(null));
        show("interrupted before the longest wait", () -> {
            Thread.currentThread().interrupt();
            synchronized (LOCK) {
                LOCK.wait(Long.MAX_VALUE);
            }
            return null;
        });
        show("interrupted before no sleep", () -> {
            Thread.currentThread().interrupt();
            Thread.sleep(0);
            return null;
        });
        show("past deadlines", () -> {
            LockSupport.parkUntil(0);
            LockSupport.parkUntil(Long.MIN_VALUE);
            LockSupport.parkUntil(1);
            return "returned";
        });
    }

    static void longestWaits() throws InterruptedException {
        Callable<?>[] waits = {
            () -> {
                Thread.sleep(Long.MAX_VALUE);
                return null;
            },
            () -> {
                while (!Thread.interrupted()) {
                    LockSupport.parkUntil(Long.MAX_VALUE);
                }
                return "unparked";
            },
            () -> {
                synchronized (LOCK) {
                    LOCK.wait(Long.MAX_VALUE, 999_999);
                }
                return null;
            }
        };
        for (Callable<?> wait : waits) {
            Thread thread = Thread.ofPlatform().start(() -> show("longest wait", wait));
            while (thread.getState() != Thread.State.TIMED_WAITING) {
                Thread.sleep(1);
            }
            System.out.println(thread.getStackTrace()[0].getMethodName());
            thread.interrupt();
            thread.join();
        }
    }

    static void lives() throws InterruptedException {
        Thread thread = new Thread(() -> show("interrupted before start", Thread::interrupted), "short");
        thread.interrupt();
        thread.start();
        thread.join();
        thread.interrupt();
        LockSupport.unpark(thread);
        thread.setName("renamed");
        thread.setPriority(1);
        show("dead", () -> thread.isInterrupted() + " " + thread.getThreadGroup() + " " + thread.getStackTrace().length);
        show("restart", () -> {
            thread.start();
            return null;
        });
        CountDownLatch handled = new CountDownLatch(1);
        Thread failing = new Thread(() -> recurse(0));
        failing.setUncaughtExceptionHandler((dying, thrown) -> {
            System.out.println(thrown + " " + thrown.getStackTrace().length + " " + dying.isAlive());
            handled.countDown();
        });
        failing.start();
        handled.await();
        Thread[] inGroup = new Thread[8];
        failing.join();
        show("group", () -> Arrays.stream(inGroup, 0, Thread.enumerate(inGroup)).map(Thread::getName).toList());
    }

    public static void main(String[] args) throws InterruptedException {
        overflows();
        stackSizes();
        monitors();
        longestWaits();
        lives();
    }
}
