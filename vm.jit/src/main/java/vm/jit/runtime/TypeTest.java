package vm.jit.runtime;

import vm.api.model.GuestClass;
import vm.api.runtime.ClassTable;

/**
 * Tells whether classes are subtypes of one class, mostly with a single load. An entry of the cache is a class id and
 * then one bit for the answer. Ids are never reused, so entries stay right; id 0, that of null, is no instance.
 */
@SuppressWarnings("ArrayRecordComponent") // A record, so that the host folds its fields.
public record TypeTest(GuestClass target, ClassTable classes, int[] cache) {
    private static final int ENTRIES = 256;

    public static TypeTest of(GuestClass target, ClassTable classes) {
        return new TypeTest(target, classes, new int[ENTRIES]);
    }

    int answer(int classId) {
        int difference = cache[classId & (ENTRIES - 1)] ^ classId << 1;
        return difference >>> 1 == 0 ? difference : learn(classId);
    }

    private int learn(int classId) {
        int answer = classId != 0 && classes.get(classId).isSubtypeOf(target) ? 1 : 0;
        cache[classId & (ENTRIES - 1)] = classId << 1 | answer;
        return answer;
    }
}
