package vm.bench.micro;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Method;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** The ways into a method, and the exceptional way out. */
@State(Scope.Thread)
public class Calls {
    final Method method = reverseMethod();
    final MethodHandle handle = handleOf(method);
    int depth = 15;

    /** 1,973 calls. */
    @Benchmark
    public int recursion() {
        return fibonacci(depth);
    }

    @Benchmark
    public int methodHandle() throws Throwable {
        return (int) handle.invokeExact(depth);
    }

    @Benchmark
    public Object reflection() throws ReflectiveOperationException {
        return method.invoke(null, depth);
    }

    @Benchmark
    public Object throwThroughFrames() {
        try {
            return fail(depth);
        } catch (IllegalStateException e) {
            return e;
        }
    }

    private static int fibonacci(int n) {
        return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2);
    }

    private static int fail(int frames) {
        if (frames > 0) {
            return fail(frames - 1) + 1;
        }
        throw new IllegalStateException();
    }

    private static Method reverseMethod() {
        try {
            return Integer.class.getMethod("reverse", int.class);
        } catch (NoSuchMethodException e) {
            throw new LinkageError("no Integer.reverse", e);
        }
    }

    private static MethodHandle handleOf(Method method) {
        try {
            return MethodHandles.lookup().unreflect(method);
        } catch (IllegalAccessException e) {
            throw new LinkageError("cannot call " + method, e);
        }
    }
}
