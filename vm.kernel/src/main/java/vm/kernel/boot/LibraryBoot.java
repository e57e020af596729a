package vm.kernel.boot;

import vm.api.memory.Memory;
import vm.api.model.GuestClass;
import vm.api.runtime.GuestException;
import vm.api.runtime.Handle;
import vm.kernel.threads.KernelThread;

/** Brings the class library up, in the order that it expects. */
final class LibraryBoot {
    private static final String FAILED = "Error occurred during initialization of VM";

    private final Kernel kernel;
    private final KernelThread thread;

    LibraryBoot(Kernel kernel, KernelThread thread) {
        this.kernel = kernel;
        this.thread = thread;
    }

    void run() {
        try (var _ = thread.scope()) {
            kernel.classes().bootstrap(thread);
            kernel.strings().learnLayout(load("java/lang/String"));
            kernel.pendingReferences().learnLayout(thread);
            initialize("java/lang/String", "java/lang/System", "java/lang/Class");
            kernel.threads().becomeMainThread(thread);
            initialize("java/lang/Module");
            describeMachine();
            initialize("java/lang/reflect/Method", "java/lang/ref/Finalizer");
            GuestClass system = load("java/lang/System");
            thread.call(system.method("initPhase1", "()V"));
            kernel.throwables().fillStore(thread);
            // Loading these at the brink of the stack or the heap could fail, and a failed class stays failed.
            initialize(
                    "java/lang/NullPointerException",
                    "java/lang/ClassCastException",
                    "java/lang/ArithmeticException",
                    "java/lang/ArrayIndexOutOfBoundsException");
            initialize(
                    "java/lang/invoke/MethodHandle",
                    "java/lang/invoke/ResolvedMethodName",
                    "java/lang/invoke/MemberName",
                    "java/lang/invoke/MethodHandleNatives");
            if ((int) thread.call(system.method("initPhase2", "(ZZ)I"), false, false) != 0) {
                throw kernel.lifecycle().halt(1); // The library has said why.
            }
            thread.call(system.method("initPhase3", "()V"));
        } catch (GuestException e) {
            throw kernel.lifecycle().abort(FAILED + "\n" + describeWithCauses(thread.takeException()));
        }
    }

    private void describeMachine() {
        GuestClass constants = load("jdk/internal/misc/UnsafeConstants");
        constants.initialize(thread);
        Handle statics = thread.handle(constants.statics());
        statics.set(constants.field("ADDRESS_SIZE0"), Long.BYTES);
        statics.set(constants.field("PAGE_SIZE"), Memory.pageSize());
        statics.set(constants.field("UNALIGNED_ACCESS"), true);
    }

    private String describeWithCauses(Handle throwable) {
        Handle cause = throwable.get(load("java/lang/Throwable").field("cause"));
        return kernel.throwables().describe(throwable)
                + (cause.isNull() || cause.isSame(throwable) ? "" : "\nCaused by: " + describeWithCauses(cause));
    }

    private void initialize(String... names) {
        for (String name : names) {
            load(name).initialize(thread);
        }
    }

    private GuestClass load(String name) {
        return kernel.classes().boot(thread, name);
    }
}
