package vm.api.engine;

import vm.api.model.GuestMethod;
import vm.api.runtime.GuestThread;

/**
 * Runs any verified method. If the VM has a {@link Compiler}, an engine also fills in each method's
 * {@link MethodProfile} and tells the compiler what is hot.
 *
 * <p>Engines and compilers hand a running method to each other as a <em>neutral frame</em>: at {@code fp} lie the
 * method's locals, then its operand stack, one {@linkplain Frames slot} each, as the JVM specification has them before
 * the instruction at some bytecode index. Dead locals may hold anything. Locks stay on the thread's lock stack. Whoever
 * takes the frame over may overwrite it, and finishes the method as {@link Code} describes, which includes releasing a
 * synchronized method's lock.
 */
public interface Engine {
    /** Returns the code of a method that has a body. Reaches no safepoint, and may be called from any host thread. */
    Code prepare(GuestMethod method);

    /**
     * Takes over a neutral frame, at any instruction. If the thread has an exception pending, the instruction at
     * {@code bci} has thrown it, and the operand stack does not count. The method's entry check is not repeated: there
     * is room on the stack.
     */
    long resume(GuestThread thread, long fp, GuestMethod method, int bci);
}
