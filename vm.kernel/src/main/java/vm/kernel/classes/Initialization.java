package vm.kernel.classes;

import java.lang.reflect.Modifier;
import vm.api.model.GuestClass;
import vm.api.model.GuestClass.State;
import vm.api.model.GuestMethod;
import vm.api.runtime.GuestException;
import vm.api.runtime.GuestThread;
import vm.api.runtime.Handle;
import vm.kernel.threads.HostWaits;
import vm.kernel.threads.KernelThread;
import vm.kernel.threads.Throwables;

/** Class initialisation (JVMS 5.5). The lock is the host's monitor of the class, and is never held across a safepoint. */
final class Initialization {
    private static final String IN_INITIALIZER = "java/lang/ExceptionInInitializerError";

    private Initialization() {}

    static void initialize(GuestThread thread, RuntimeClass type) {
        if (type.state == State.INITIALIZING && thread.equals(type.initializer)) {
            return;
        }
        try (var _ = thread.scope()) {
            thread.handle(type.mirror()); // Keeps it loaded.
            type.link(thread);
            if (claim(thread, type)) {
                run((KernelThread) thread, type);
            } else if (type.state == State.FAILED) {
                Throwables throwables = type.kernel.throwables();
                Handle cause = throwables.create(thread, IN_INITIALIZER, type.initializationFailure);
                throw throwables.raiseWithCause(
                        thread, "java/lang/NoClassDefFoundError", "Could not initialize class " + type, cause);
            }
        }
    }

    /** Waits for any other thread that is at it, and returns whether the work falls to this one. */
    private static boolean claim(GuestThread thread, RuntimeClass type) {
        thread.enterSafe();
        try {
            synchronized (type) {
                while (type.state == State.INITIALIZING && !thread.equals(type.initializer)) {
                    HostWaits.await(type);
                }
                if (type.state != State.LINKED) {
                    return false;
                }
                type.initializer = thread;
                type.state = State.INITIALIZING;
                return true;
            }
        } finally {
            thread.leaveSafe();
        }
    }

    private static void run(KernelThread thread, RuntimeClass type) {
        Throwables throwables = type.kernel.throwables();
        try {
            ClassLinking.assignConstants(thread, type);
            if (!type.isInterface() && type.superclass() instanceof RuntimeClass superclass) {
                superclass.initialize(thread);
                initializeInterfaces(thread, type);
            }
            GuestMethod initializer = type.declaredMethod("<clinit>", "()V");
            if (initializer != null) {
                thread.callFromHost(initializer);
            }
            end(type, State.INITIALIZED);
        } catch (GuestException e) {
            boolean isError = throwables.isPending(thread, "java/lang/Error");
            Handle thrown = thread.takeException();
            type.initializationFailure =
                    "Exception " + throwables.describe(thrown) + " [in thread \"" + thread.name() + "\"]";
            end(type, State.FAILED);
            if (!isError) {
                GuestClass wrapper = type.kernel.classes().boot(thread, IN_INITIALIZER);
                thrown = thread.construct(wrapper.method("<init>", "(Ljava/lang/Throwable;)V"), thrown);
            }
            throw thread.raise(thrown);
        }
    }

    /** Those with default methods, each after its own superinterfaces. */
    private static void initializeInterfaces(GuestThread thread, GuestClass type) {
        for (GuestClass each : type.interfaces()) {
            initializeInterfaces(thread, each);
            if (!each.isInitialized() && declaresDefaultMethod(each)) {
                each.initialize(thread);
            }
        }
    }

    private static boolean declaresDefaultMethod(GuestClass type) {
        for (GuestMethod method : type.methods()) {
            if (!method.isAbstract() && !method.isStatic()) {
                return true;
            }
        }
        return false;
    }

    private static void end(RuntimeClass type, State outcome) {
        synchronized (type) {
            type.state = outcome;
            type.initializer = null;
            type.fastAllocation = outcome == State.INITIALIZED
                    && !type.hasFinalizer
                    && !type.isInterface()
                    && !Modifier.isAbstract(type.accessFlags());
            type.notifyAll();
        }
    }
}
