import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.ReentrantLock;
import java.util.stream.Stream;

/** Runs out of stack along many paths, and out of heap on many threads, and goes on each time. */
public class Exhaustion {
    static final Object LOCK = new Object();
    static final ReentrantLock REENTRANT = new ReentrantLock();
    static MethodHandle handle;
    static Runnable proxy;

    static long plain(long a, double b, Object c) {
        return plain(a + 1, b * 2, c) + 1;
    }

    static int locked() {
        synchronized (LOCK) {
            return locked() + 1;
        }
    }

    static int reentrant() {
        REENTRANT.lock();
        try {
            return reentrant() + 1;
        } finally {
            REENTRANT.unlock();
        }
    }

    static Object reflective() throws Exception {
        try {
            return Exhaustion.class.getDeclaredMethod("reflective").invoke(null);
        } catch (InvocationTargetException e) {
            throw (Error) e.getCause();
        }
    }

    static int throughHandle() throws Throwable {
        return (int) handle.invokeExact() + 1;
    }

    static int streamed() {
        return Stream.of(1).mapToInt(i -> streamed() + i).sum();
    }

    static int recovering(int budget) {
        try {
            return recovering(budget);
        } catch (StackOverflowError e) {
            return new int[budget].length;
        }
    }

    static int descend(int depth) {
        return depth == 0 ? 0 : descend(depth - 1) + 1;
    }

    static class Endless {
        static final long VALUE = plain(0, 0, null);
    }

    static void attempt(String name, int times, Callable<?> action) {
        String outcome = "";
        for (int i = 0; i < times; i++) {
            try {
                outcome = "returned " + action.call();
            } catch (Throwable t) {
                outcome = t.getClass().getName();
            }
        }
        System.out.println(name + ": " + outcome);
    }

    public static void main(String[] arguments) throws Exception {
        handle = MethodHandles.lookup().findStatic(Exhaustion.class, "throughHandle", MethodType.methodType(int.class));
        proxy = (Runnable) Proxy.newProxyInstance(null, new Class<?>[] {Runnable.class}, (p, m, a) -> {
            proxy.run();
            return null;
        });
        attempt("plain", 30, () -> plain(0, 1, LOCK));
        attempt("locked", 5, Exhaustion::locked);
        System.out.println("holds the lock: " + Thread.holdsLock(LOCK));
        attempt("reflective", 3, Exhaustion::reflective);
        attempt("handle", 10, () -> {
            try {
                return throughHandle();
            } catch (Throwable t) {
                throw (Error) t;
            }
        });
        attempt("streamed", 10, Exhaustion::streamed);
        attempt("proxy", 10, () -> {
            proxy.run();
            return null;
        });
        attempt("recovering", 10, () -> recovering(3));
        attempt("initialiser", 1, () -> Endless.VALUE);
        attempt("initialiser again", 1, () -> Endless.VALUE);
        attempt("ordinary depth", 3, () -> descend(8_000));
        Thread deep = new Thread(null, () -> attempt("large stack", 2, () -> descend(1_000_000)), "deep", 200 << 20);
        deep.start();
        deep.join();
        attempt("reentrant", 3, Exhaustion::reentrant);

        AtomicInteger exhausted = new AtomicInteger();
        List<Thread> threads = new ArrayList<>();
        for (int i = 0; i < 4; i++) {
            int length = 16 << 4 * i;
            threads.add(new Thread(() -> {
                try {
                    for (Object[] chain = null; ; ) {
                        Object[] link = new Object[length];
                        link[0] = chain;
                        chain = link;
                    }
                } catch (OutOfMemoryError e) {
                    exhausted.incrementAndGet();
                }
            }));
        }
        for (Thread thread : threads) {
            thread.start();
            thread.join();
        }
        System.out.println("threads that ran out: " + exhausted.get());
        attempt("huge array", 1, () -> new long[Integer.MAX_VALUE - 8].length);
        attempt("afterwards", 1, () -> new byte[20 << 20].length);
    }
}
