import java.io.IOException;
import java.io.InputStream;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.IntUnaryOperator;

/** 32 threads allocate, lock and load classes, and check all they read. The argument is how many seconds to go on. */
public class Soak {
    static final int THREADS = 32;
    static final int LEAST_STEPS = 400;
    static final AtomicReferenceArray<Cell> SHARED = new AtomicReferenceArray<>(2048);
    static final Counter[] COUNTERS = new Counter[8];

    static final class Counter {
        long count;
    }

    static final class Cell {
        final int[] data;
        final int hash = System.identityHashCode(this);
        final String name;
        final WeakReference<Cell> previous;

        Cell(int length, Cell previous) {
            data = new int[length];
            Arrays.fill(data, hash);
            name = ("cell" + hash % 1000).intern();
            this.previous = new WeakReference<>(previous);
        }

        void check() {
            require(hash == System.identityHashCode(this), "identity hash");
            require(data[0] == hash && data[data.length - 1] == hash, "array contents");
            require(name == ("cell" + hash % 1000).intern(), "interned string");
        }
    }

    /** Defined afresh by each loader, so its static field starts anew. */
    public static final class Loaded implements IntUnaryOperator {
        private static final List<Integer> SEEN = new ArrayList<>();

        @Override
        public int applyAsInt(int value) {
            SEEN.add(value);
            return SEEN.getFirst() + SEEN.size();
        }
    }

    static final class Loader extends ClassLoader {
        IntUnaryOperator instantiate(byte[] bytes) throws ReflectiveOperationException {
            return (IntUnaryOperator)
                    defineClass(null, bytes, 0, bytes.length).getConstructor().newInstance();
        }
    }

    static final class Worker extends Thread {
        final SplittableRandom random;
        final byte[] classBytes;
        final long deadline;
        long steps;

        Worker(int seed, byte[] classBytes, long deadline) {
            random = new SplittableRandom(seed);
            this.classBytes = classBytes;
            this.deadline = deadline;
        }

        @Override
        public void run() {
            try {
                IntUnaryOperator loaded = null;
                for (int calls = 0; steps < LEAST_STEPS || System.nanoTime() < deadline; steps++) {
                    if (steps % 200 == 0) {
                        loaded = new Loader().instantiate(classBytes);
                        calls = 0;
                    }
                    require(loaded.applyAsInt(1000 + calls) == 1000 + ++calls, "static field");
                    step();
                }
            } catch (Throwable t) {
                t.printStackTrace();
                Runtime.getRuntime().halt(1);
            }
        }

        void step() throws InterruptedException {
            int index = random.nextInt(SHARED.length());
            Counter counter = COUNTERS[index % COUNTERS.length];
            Cell old;
            synchronized (counter) {
                long before = counter.count;
                int length = 1 + random.nextInt(random.nextInt(100) == 0 ? 30_000 : 200);
                old = SHARED.getAndSet(index, new Cell(length, SHARED.get(random.nextInt(SHARED.length()))));
                counter.count = before + 1;
                if (random.nextInt(300) == 0) {
                    counter.wait(1);
                }
            }
            for (int links = 0; old != null && links < 4; links++, old = old.previous.get()) {
                synchronized (old) {
                    old.check();
                }
            }
        }
    }

    static void require(boolean condition, String what) {
        if (!condition) {
            throw new AssertionError("wrong " + what);
        }
    }

    public static void main(String[] args) throws IOException, InterruptedException {
        long deadline = System.nanoTime() + (args.length == 0 ? 0 : Long.parseLong(args[0])) * 1_000_000_000;
        byte[] classBytes;
        try (InputStream in = Soak.class.getResourceAsStream("Soak$Loaded.class")) {
            classBytes = in.readAllBytes();
        }
        Arrays.setAll(COUNTERS, i -> new Counter());
        List<Worker> workers = new ArrayList<>();
        for (int i = 0; i < THREADS; i++) {
            workers.add(new Worker(i, classBytes, deadline));
            workers.getLast().start();
        }
        long steps = 0;
        for (Worker worker : workers) {
            worker.join();
            steps += worker.steps;
        }
        require(steps == Arrays.stream(COUNTERS).mapToLong(c -> c.count).sum(), "count under locks");
        System.err.println(steps + " steps");
        System.out.println("clean");
    }
}
