package vm.interp.switched;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import vm.api.Vm;
import vm.api.classfile.MethodBody;
import vm.api.engine.Code;
import vm.api.engine.Engine;
import vm.api.engine.Frames;
import vm.api.engine.RuntimePool;
import vm.api.gc.Barriers;
import vm.api.memory.Memory;
import vm.api.memory.ObjectLayout;
import vm.api.model.GuestMethod;
import vm.api.model.Kind;
import vm.api.runtime.ClassTable;
import vm.api.runtime.Faults;
import vm.api.runtime.GuestException;
import vm.api.runtime.GuestThread;
import vm.api.runtime.Monitors;
import vm.bytecode.ExceptionHandlers;
import vm.bytecode.FrameStates;
import vm.bytecode.NeutralLayout;

/**
 * One method's life around its instructions: entry, exception handlers and exit. The {@link Interpreter} does the rest.
 *
 * <p>Throughout this package {@code fp} is the address of the frame and so of local 0, {@code sp} that of the first free
 * slot of the operand stack, and {@code pc} the index of the current instruction.
 */
final class InterpretedMethod extends Code {
    /** Running a method takes up to 2 KB of the host's stack; see {@link Frames#HOST_STACK_RATIO}. */
    private static final int MIN_FRAME_SLOTS = 2048 / Frames.HOST_STACK_RATIO / Frames.SLOT;

    /** The site of a frame that compiled code has taken over and finished. */
    private static final long HANDED_OVER = 0;

    final GuestMethod method;
    final byte[] code;
    final RuntimePool pool;
    final Kind resultKind;
    final Barriers barriers;
    final ClassTable classes;
    final Monitors monitors;
    final int booleanArrayId;

    /** What each instruction has resolved, by its index. Threads may race to fill an entry with equivalent values. */
    final @Nullable Object[] resolved;

    /**
     * For each {@code getfield} or {@code putfield} that is a plain move: the offset of a 4-byte field, or the negated
     * offset of an 8-byte one. Otherwise 0.
     */
    final int[] plainFields;

    /** Null if the VM has no compiler. */
    final @Nullable Profiler profiler;

    private final boolean isSynchronized;
    private final int stackOffset;
    private final int frameSize;
    private final NeutralLayout layout;
    private final int layoutId;

    InterpretedMethod(Vm vm, GuestMethod method) {
        MethodBody body = method.body();
        this.method = method;
        code = body.code();
        pool = method.owner().pool();
        resultKind = method.resultKind();
        barriers = vm.heap().barriers();
        classes = vm.classTable();
        monitors = vm.monitors();
        booleanArrayId = vm.classes().primitiveArray(Kind.BOOLEAN).id();
        resolved = new Object[code.length];
        plainFields = new int[code.length];
        profiler = vm.compiler().isPresent() ? new Profiler(vm.compiler().get(), method) : null;
        isSynchronized = method.isSynchronized();
        stackOffset = body.maxLocals() * Frames.SLOT;
        layout = new NeutralLayout(method, Math.max(0, MIN_FRAME_SLOTS - (body.maxLocals() + body.maxStack() + 1)));
        frameSize = layout.size();
        layoutId = vm.frameLayouts().register(method.owner(), layout);
    }

    @Override
    public long invoke(GuestThread thread, long fp) {
        boolean isHot = profiler != null && profiler.countInvocation();
        if (end(fp) > thread.limit || isHot || isSynchronized) {
            try {
                enterSlowly(thread, fp, isHot);
            } catch (GuestException _) {
                return 0;
            }
        }
        return finish(thread, fp, 0, fp + stackOffset);
    }

    private void enterSlowly(GuestThread thread, long fp, boolean isHot) {
        thread.publish(end(fp), Frames.site(layoutId, NeutralLayout.ENTRY));
        if (end(fp) > thread.limit) {
            thread.checkpoint();
        }
        if (isHot) {
            Objects.requireNonNull(profiler).reportHotMethod(thread);
        }
        if (isSynchronized) {
            int lock = method.isStatic() ? method.owner().mirror().ref : Frames.getInt(fp, 0);
            if (!monitors.tryEnter(thread, lock, true)) {
                monitors.enter(thread, lock, true);
            }
        }
    }

    /** See {@link Engine#resume}. */
    long resume(GuestThread thread, long fp, int pc) {
        long stack = fp + stackOffset;
        if (thread.exception != 0) {
            mark(fp, pc, stack);
            return recover(thread, fp);
        }
        return finish(thread, fp, pc, stack + (long) FrameStates.of(method).stackDepth(pc) * Frames.SLOT);
    }

    /** Runs the rest of the method. */
    private long finish(GuestThread thread, long fp, int pc, long sp) {
        long result = run(thread, fp, pc, sp);
        return thread.exception == 0 ? result : recover(thread, fp);
    }

    /** Runs instructions until one returns or throws. One that throws has marked the frame. */
    private long run(GuestThread thread, long fp, int pc, long sp) {
        try {
            return Interpreter.run(this, thread, fp, pc, sp);
        } catch (GuestException _) {
            return 0;
        }
    }

    /** Runs handlers until the method returns, or until none catches the pending exception. */
    private long recover(GuestThread thread, long fp) {
        long stack = fp + stackOffset;
        long result = 0;
        while (thread.exception != 0 && siteOf(fp) != HANDED_OVER) {
            int thrownAt = layout.bci((int) siteOf(fp), 0);
            publish(thread, fp, thrownAt, stack);
            int handler = ExceptionHandlers.find(thread, method, thrownAt);
            if (handler == ExceptionHandlers.NONE) {
                return leave(thread, 0);
            }
            if (thread.limit == 0) {
                thread.safepoint(); // Handlers can form a loop that has no backward branch.
            }
            Frames.set(stack, 0, thread.exception);
            thread.exception = 0;
            result = run(thread, fp, handler, stack + Frames.SLOT);
        }
        return result;
    }

    private long siteOf(long fp) {
        return Frames.get(end(fp), -1);
    }

    /** Ends the invocation, normally or not. */
    long leave(GuestThread thread, long result) {
        if (isSynchronized) {
            monitors.exitMethod(thread);
        }
        return result;
    }

    /** Lets compiled code finish the invocation, which includes its handlers and its lock. */
    long handOver(Code compiled, GuestThread thread, long fp) {
        long result = compiled.invoke(thread, fp);
        Frames.mark(end(fp), HANDED_OVER);
        return result;
    }

    /** Where the frame ends and a callee's begins. */
    long end(long fp) {
        return fp + frameSize;
    }

    /** Records where the frame stands, which is enough for a call. The slots below {@code sp} count. */
    void mark(long fp, int pc, long sp) {
        Frames.mark(end(fp), site(fp, pc, sp));
    }

    /** Shows the frame to the VM, before anything that may collect or throw. Returns the thread, for that next step. */
    GuestThread publish(GuestThread thread, long fp, int pc, long sp) {
        thread.publish(end(fp), site(fp, pc, sp));
        return thread;
    }

    /** Reads the reference in a slot, for an instruction that throws if it is null. */
    int nonNull(GuestThread thread, long fp, int pc, long sp, long slot) {
        int ref = Memory.getInt(slot);
        if (ref == ObjectLayout.NULL) {
            throw Faults.nullPointer(publish(thread, fp, pc, sp));
        }
        return ref;
    }

    private long site(long fp, int pc, long sp) {
        int depth = ((int) (sp - fp) - stackOffset) / Frames.SLOT;
        return Frames.site(layoutId, NeutralLayout.position(pc, depth));
    }
}
