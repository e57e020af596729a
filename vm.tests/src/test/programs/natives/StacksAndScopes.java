import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;

/** Stack traces and walks through hidden frames, and memory that is swapped, or freed while in use. */
public class StacksAndScopes {
    static class Refilled extends RuntimeException {
        @Override
        public synchronized Throwable fillInStackTrace() {
            return super.fillInStackTrace();
        }
    }

    public static void main(String[] args) throws Throwable {
        System.out.println(at(3, () -> List.of(new Refilled().getStackTrace())));
        System.out.println(at(2000, () -> new Throwable().getStackTrace().length));
        System.out.println(at(300, StacksAndScopes::walk));
        System.out.println(MethodHandles.lookup()
                .findStatic(StacksAndScopes.class, "caller", MethodType.methodType(Object.class))
                .invoke());
        Thread virtual = Thread.ofVirtual().start(() -> System.out.println(walk().getFirst()));
        virtual.join();
        try {
            List.of("a").stream().map(_ -> (String) null).map(String::length).toList();
        } catch (NullPointerException e) {
            System.out.println("from a hidden frame: " + e.getMessage());
        }
        swapBytes();
        closeWhileReading();
    }

    static Object at(int depth, Callable<Object> action) throws Exception {
        return depth == 0 ? action.call() : at(depth - 1, action);
    }

    static List<Object> walk() {
        List<StackWalker.StackFrame> frames = StackWalker.getInstance().walk(stream -> stream.toList());
        return List.of(frames.getFirst() + " " + frames.getFirst().getByteCodeIndex(), frames.size(), frames.getLast());
    }

    static Object caller() {
        return StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE).getCallerClass();
    }

    static void swapBytes() {
        ByteBuffer buffer = ByteBuffer.allocateDirect(128).order(ByteOrder.BIG_ENDIAN);
        buffer.asLongBuffer().put(new long[] {1, -2, 3, 1L << 40, 5, 6, 7, 8});
        int[] ints = new int[16];
        char[] chars = new char[32];
        buffer.asIntBuffer().get(ints);
        buffer.asCharBuffer().get(chars);
        System.out.println(Arrays.toString(ints) + Arrays.hashCode(chars));
    }

    static void closeWhileReading() throws InterruptedException {
        for (int round = 0; round < 5; round++) {
            Arena arena = Arena.ofShared();
            MemorySegment segment = arena.allocate(1 << 20);
            CountDownLatch reading = new CountDownLatch(1);
            Thread reader = Thread.ofPlatform().start(() -> {
                try {
                    while (segment.get(ValueLayout.JAVA_LONG, 0) == 0) {
                        reading.countDown();
                    }
                    System.out.println("read freed memory");
                } catch (IllegalStateException e) {
                    System.out.println(e.getMessage());
                }
            });
            reading.await();
            arena.close();
            reader.join();
        }
    }
}
