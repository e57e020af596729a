package vm.natives.management;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import vm.api.gc.SpaceUsage;
import vm.api.model.GuestClass;
import vm.api.runtime.GuestThread;
import vm.api.runtime.Handle;
import vm.natives.binding.GuestArrays;

/** Makes and finds the guest's objects that describe memory. Beans are told apart by their names. */
final class MemoryBeans {
    static final String POOL = "java/lang/management/MemoryPoolMXBean";
    static final String MANAGER = "java/lang/management/MemoryManagerMXBean";
    static final String USAGE = "java/lang/management/MemoryUsage";
    static final String METASPACE_MANAGER = "Metaspace Manager";
    static final long UNDEFINED = -1;

    private MemoryBeans() {}

    static String nameOf(GuestThread thread, Handle bean) {
        return thread.vm().strings().toHost(bean.get(bean.type().field("name")));
    }

    /** Spaces share one budget, so none has a largest size of its own. */
    static Handle usage(GuestThread thread, SpaceUsage space) {
        return usage(thread, UNDEFINED, space.used(), space.committed(), UNDEFINED);
    }

    /** The figures are read at slightly different times, and {@code MemoryUsage} insists that they be in order. */
    static Handle usage(GuestThread thread, long initial, long used, long committed, long max) {
        long atLeastUsed = Math.max(used, committed);
        long limit = max == UNDEFINED ? max : Math.max(max, atLeastUsed);
        GuestClass type = thread.vm().classes().boot(thread, USAGE);
        return thread.construct(type.method("<init>", "(JJJJ)V"), initial, used, atLeastUsed, limit);
    }

    static Handle pools(GuestThread thread, Predicate<String> byName) {
        return select(thread, "getMemoryPools", POOL, byName);
    }

    static Handle managers(GuestThread thread, Predicate<String> byName) {
        return select(thread, "getMemoryManagers", MANAGER, byName);
    }

    private static Handle select(GuestThread thread, String getter, String element, Predicate<String> byName) {
        GuestClass memory = thread.vm().classes().boot(thread, "sun/management/MemoryImpl");
        Handle all = thread.callObject(memory.method(getter, "()[L" + element + ";"));
        List<Handle> chosen = new ArrayList<>();
        for (int i = 0; i < all.length(); i++) {
            if (byName.test(nameOf(thread, all.element(i)))) {
                chosen.add(all.element(i));
            }
        }
        return GuestArrays.of(thread, element, chosen);
    }
}
