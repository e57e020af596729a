package vm.jit.runtime;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import vm.api.engine.Code;
import vm.api.engine.LinkedCall;
import vm.api.engine.LinkedCall.Dispatch;
import vm.api.model.GuestClass;
import vm.api.model.GuestMethod;
import vm.api.runtime.ClassTable;
import vm.bytecode.Operations;

/** Finds the code that a call runs for any class of receiver, through a cache that all such calls share. */
@SuppressWarnings("ArrayRecordComponent") // A record, so that the host folds its fields.
public record Selector(
        LinkedCall call, ClassTable classes, @Nullable Entry[] cache) {
    private static final int ENTRIES = 128;

    record Entry(int classId, GuestMethod target) {}

    /** The selectors of one method, by the interface that receivers must implement. */
    private static final class Shared {
        final Map<Object, Selector> selectors = new HashMap<>(2);
    }

    /** Only the compiler's thread may ask. */
    public static Selector of(LinkedCall call, ClassTable classes) {
        GuestClass required = call.requiredInterface();
        if (call.dispatch() != Dispatch.VIRTUAL || (required != null && required.isUnloadable())) {
            return new Selector(call, classes, new Entry[ENTRIES]);
        }
        return call.method()
                .attachment(Shared.class, _ -> new Shared())
                .selectors
                .computeIfAbsent(
                        required == null ? call.method() : required,
                        _ -> new Selector(call, classes, new Entry[ENTRIES]));
    }

    public Code select(int classId) {
        Entry entry = cache[classId & (ENTRIES - 1)];
        return entry != null && entry.classId == classId ? entry.target.code : learn(classId);
    }

    /** The method that a receiver selects, or null if the call is in error. */
    public static @Nullable GuestMethod targetFor(LinkedCall call, GuestClass receiver) {
        GuestClass required = call.requiredInterface();
        if (required != null && !receiver.isSubtypeOf(required)) {
            return null;
        }
        return call.dispatch() == Dispatch.VIRTUAL ? receiver.select(call.method()) : call.method();
    }

    private Code learn(int classId) {
        GuestClass receiver = classes.get(classId);
        GuestMethod target = targetFor(call, receiver);
        if (target == null) {
            return new VmCode(
                    (thread, _) -> Operations.select(thread, call, receiver).id());
        }
        // Two classes that took turns in one entry would allocate at every call.
        Entry old = cache[classId & (ENTRIES - 1)];
        if (old == null || old.target.owner().state() == GuestClass.State.UNLOADED) {
            cache[classId & (ENTRIES - 1)] = new Entry(classId, target);
        }
        return target.code;
    }

    @Override
    public String toString() {
        return "virtual " + call.method();
    }
}
