package vm.jit.runtime;

import java.util.concurrent.ThreadLocalRandom;
import vm.api.engine.Assumption;
import vm.api.memory.ObjectLayout;
import vm.api.model.GuestClass;
import vm.api.runtime.GuestException;
import vm.api.runtime.GuestThread;
import vm.api.runtime.Monitors;
import vm.bytecode.Operations;
import vm.jit.ir.Stub;

/**
 * What compiled code calls for all but the simplest operations; see {@link Stub}. Keeping them here keeps the generated
 * bytecode small, and lets all sites share the host's profile of rare branches.
 */
public final class Stubs {
    private Stubs() {}

    public static int isInstance(TypeTest test, int classId) {
        return test.answer(classId);
    }

    public static int canCast(TypeTest test, int classId) {
        return classId == 0 ? 1 : test.answer(classId);
    }

    public static int canStore(StoreTest test, int arrayId, int valueId) {
        return test.answer(arrayId, valueId);
    }

    public static int stillHolds(Assumption assumption, int receiver) {
        return assumption.holds ? 1 : 0;
    }

    public static int tryNewInstance(Allocation what, GuestThread thread) {
        long address = thread.allocator.tryAllocate(what.size());
        if (address == 0) {
            return refill(what, 0, thread);
        }
        return ObjectLayout.format(address, what.classId());
    }

    public static int tryNewArray(Allocation what, int length, GuestThread thread) {
        int array = Operations.tryNewArray(thread, what.classId(), what.elementShift(), length);
        return array != 0 ? array : refill(what, length, thread);
    }

    /** Reaches no safepoint, so a site's own slow path is left for real collections. */
    private static int refill(Allocation what, int length, GuestThread thread) {
        return what.tryRefill(thread, length);
    }

    public static int newInstance(Allocation what, GuestThread thread, long end, long site) {
        return newSpecialInstance(what.type(), thread, end, site);
    }

    public static int tryNewSpecialInstance(GuestClass type, GuestThread thread) {
        return Operations.tryNewInstance(thread, type);
    }

    public static int newSpecialInstance(GuestClass type, GuestThread thread, long end, long site) {
        thread.publish(end, site);
        try {
            return Operations.newInstance(thread, type);
        } catch (GuestException e) {
            return leaveToInterpreter(thread);
        }
    }

    public static int newArray(Allocation what, int length, GuestThread thread, long end, long site) {
        if (length < 0) {
            return 0;
        }
        thread.publish(end, site);
        try {
            return Operations.newArray(thread, what.type(), length);
        } catch (GuestException e) {
            return leaveToInterpreter(thread);
        }
    }

    public static int isInitialized(GuestClass type, GuestThread thread) {
        return type.isInitialized() ? 1 : 0;
    }

    /** Only for a class whose initialisation has begun, so that doing it again gives the same error. */
    public static int initialize(GuestClass type, GuestThread thread, long end, long site) {
        thread.publish(end, site);
        try {
            type.initialize(thread);
            return 1;
        } catch (GuestException e) {
            return leaveToInterpreter(thread);
        }
    }

    public static int tryLock(Monitors monitors, int ref, int forMethod, GuestThread thread) {
        return monitors.tryEnter(thread, ref, forMethod != 0) ? 1 : 0;
    }

    public static int lock(Monitors monitors, int ref, int forMethod, GuestThread thread, long end, long site) {
        thread.publish(end, site);
        monitors.enter(thread, ref, forMethod != 0);
        return 1;
    }

    public static int tryUnlock(Monitors monitors, int ref, GuestThread thread) {
        return monitors.tryExit(thread, ref) ? 1 : 0;
    }

    public static int unlock(Monitors monitors, int ref, GuestThread thread, long end, long site) {
        thread.publish(end, site);
        try {
            monitors.exit(thread, ref);
            return 1;
        } catch (GuestException e) {
            return leaveToInterpreter(thread);
        }
    }

    public static void unlockMethod(Monitors monitors, GuestThread thread) {
        monitors.exitMethod(thread);
    }

    public static void afterVolatileLoad(GuestThread thread) {
        Operations.afterVolatileLoad();
    }

    public static void beforeVolatileStore(GuestThread thread) {
        Operations.beforeVolatileStore();
    }

    public static void afterVolatileStore(GuestThread thread) {
        Operations.afterVolatileStore();
    }

    public static void poll(GuestThread thread, long end, long site) {
        thread.publish(end, site);
        thread.safepoint();
    }

    /** For checked memory, which refuses to read the zeros at the null reference's address. */
    public static int classIdOrZero(int ref) {
        return ref == 0 ? 0 : ObjectLayout.classId(ref);
    }

    public static boolean shouldForceExit(int period) {
        return ThreadLocalRandom.current().nextInt(period) == 0;
    }

    private static int leaveToInterpreter(GuestThread thread) {
        thread.exception = 0;
        return 0;
    }
}
