package vm.interp.threaded;

import org.jspecify.annotations.Nullable;
import vm.api.engine.TypeProfile;
import vm.api.memory.ObjectLayout;
import vm.api.model.GuestClass;
import vm.api.runtime.ClassTable;
import vm.api.runtime.Faults;
import vm.api.runtime.GuestThread;

/** {@code checkcast} and {@code instanceof}. It remembers the first class that passed and the first that failed. */
abstract class TypeTest extends Branch {
    private final GuestClass type;
    private final ClassTable classes;
    private final @Nullable TypeProfile types;
    private int passingId;
    private int failingId;

    TypeTest(GuestClass type, ClassTable classes, @Nullable TypeProfile types) {
        this.type = type;
        this.classes = classes;
        this.types = types;
    }

    @Handler
    final int cast(GuestThread thread, long fp, @In("SFT") int object, Site site) {
        if (object != 0 && !passes(object)) {
            throw Faults.classCast(site.publish(thread, fp), classes.classOf(object), type);
        }
        return object;
    }

    @Handler
    final int isInstance(@In("ST") int object) {
        return object != 0 && passes(object) ? 1 : 0;
    }

    @Handler
    final Node ifInstance(@In("SFT") int object) {
        return choose(object != 0 && passes(object));
    }

    private boolean passes(int object) {
        int id = ObjectLayout.classId(object);
        if (types != null) {
            types.record(id);
        }
        return id == passingId || (id != failingId && learn(id));
    }

    private boolean learn(int id) {
        boolean passes = classes.get(id).isSubtypeOf(type);
        if (passes && passingId == 0) {
            passingId = id;
        } else if (!passes && failingId == 0) {
            failingId = id;
        }
        return passes;
    }
}
