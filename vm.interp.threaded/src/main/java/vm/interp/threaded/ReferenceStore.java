package vm.interp.threaded;

import vm.api.gc.Barriers;
import vm.api.memory.ObjectLayout;
import vm.api.runtime.ClassTable;
import vm.api.runtime.Faults;
import vm.api.runtime.GuestThread;
import vm.bytecode.Operations;

/** {@code aastore}. It remembers the first array class that it finds to take anything, and the first pair that fits. */
abstract class ReferenceStore extends Node {
    private final Site site;
    private final Barriers barriers;
    private final ClassTable classes;
    private int objectArrayId;
    private volatile long fittingIds;

    ReferenceStore(Site site) {
        this.site = site;
        this.barriers = site.code.vm.heap().barriers();
        this.classes = site.code.vm.classTable();
    }

    @Handler
    final void store(GuestThread thread, long fp, @In("SFT") int array, @In("AT") int index, @In("AT") int value) {
        long address = Elements.address(thread, fp, array, index, 2, site);
        int arrayId = ObjectLayout.classId(array);
        if (arrayId != objectArrayId && value != 0) {
            long ids = (long) arrayId << 32 | ObjectLayout.classId(value);
            if (ids != fittingIds) {
                check(thread, fp, array, value, ids);
            }
        }
        barriers.store(array, address, value);
    }

    private void check(GuestThread thread, long fp, int array, int value, long ids) {
        if (!Operations.canStore(classes, array, value)) {
            throw Faults.arrayStore(site.publish(thread, fp), classes.classOf(value));
        }
        if (fittingIds == 0) {
            fittingIds = ids;
            if (classes.classOf(array).name().equals("[Ljava/lang/Object;")) {
                objectArrayId = ObjectLayout.classId(array);
            }
        }
    }
}
