package vm.natives.stack;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import vm.api.Vm;
import vm.api.model.GuestClass;
import vm.api.model.GuestMethod;
import vm.api.model.Kind;
import vm.api.runtime.Classes;
import vm.api.runtime.GuestThread;
import vm.api.runtime.Handle;
import vm.api.runtime.StackCursor;
import vm.natives.binding.GuestArrays;

/**
 * The frames of a stack trace, innermost first, each a method id and a bytecode index in one {@code long}.
 *
 * <p>A throwable keeps them as a {@code long[]}. If some are of classes that can be unloaded, that array is the first
 * element of an {@code Object[]} whose others are those classes' mirrors, which keeps the ids good.
 */
public final class Backtrace {
    public static final int MAX_DEPTH = 1024;
    /** Marks a frame above which a hidden one was left out, so that its instruction is not what threw. */
    private static final long BELOW_HIDDEN = 1L << 31;

    private static final int BCI_MASK = (1 << 24) - 1;

    private long[] frames = new long[32];
    private int depth;
    private final List<Handle> mirrors = new ArrayList<>();

    /**
     * Records a stack, which must be the calling thread's own unless the world is stopped.
     *
     * @param throwable if not null, the class of a throwable whose construction is on top and is to be left out
     */
    public Backtrace(GuestThread thread, StackCursor stack, @Nullable GuestClass throwable) {
        boolean more = stack.next();
        if (throwable != null) {
            more = skip(stack, skip(stack, more, "fillInStackTrace", throwable), "<init>", throwable);
        }
        for (long mark = 0; more && depth < MAX_DEPTH; more = stack.next()) {
            GuestMethod method = stack.method();
            if (isHidden(method)) {
                mark = BELOW_HIDDEN;
            } else {
                add((long) method.id() << 32 | mark | (stack.bci() + 1));
                keepLoaded(thread, method.owner());
                mark = 0;
            }
        }
    }

    private static boolean skip(StackCursor stack, boolean atFrame, String methodName, GuestClass throwable) {
        boolean more = atFrame;
        while (more
                && stack.method().name().equals(methodName)
                && throwable.isSubtypeOf(stack.method().owner())) {
            more = stack.next();
        }
        return more;
    }

    public static boolean isHidden(GuestMethod method) {
        return method.is(GuestMethod.Mark.HIDDEN) || method.owner().isHidden() || method.handlePrimitive() != null;
    }

    private void add(long frame) {
        if (depth == frames.length) {
            frames = Arrays.copyOf(frames, 4 * depth);
        }
        frames[depth++] = frame;
    }

    private void keepLoaded(GuestThread thread, GuestClass type) {
        if (type.isUnloadable() && (mirrors.isEmpty() || mirrors.getLast().ref() != type.mirror().ref)) {
            mirrors.add(thread.handle(type.mirror()));
        }
    }

    int depth() {
        return depth;
    }

    long[] frames() {
        return Arrays.copyOf(frames, depth);
    }

    Handle toGuest(GuestThread thread) {
        Vm vm = thread.vm();
        Handle array = thread.handle(vm.heap().newArray(thread, vm.classes().primitiveArray(Kind.LONG), depth));
        array.copyFrom(frames, 0, depth);
        if (mirrors.isEmpty()) {
            return array;
        }
        List<Handle> parts = new ArrayList<>(mirrors);
        parts.addFirst(array);
        return GuestArrays.of(thread, "java/lang/Object", parts);
    }

    /** The frames in what {@link #toGuest} made. */
    static long[] framesOf(Handle backtrace) {
        Handle array = backtrace.type().shape().isReferenceArray ? backtrace.element(0) : backtrace;
        long[] frames = new long[array.length()];
        array.copyTo(0, frames, frames.length);
        return frames;
    }

    static GuestMethod methodOf(Classes classes, long frame) {
        return classes.method((int) (frame >>> 32));
    }

    static int bciOf(long frame) {
        return (int) (frame & BCI_MASK) - 1;
    }

    static boolean isBelowHidden(long frame) {
        return (frame & BELOW_HIDDEN) != 0;
    }
}
