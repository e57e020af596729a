package vm.jit.ir;

import org.jspecify.annotations.Nullable;
import vm.api.memory.ObjectLayout;
import vm.api.model.GuestField;
import vm.api.model.Kind;

/**
 * A field, or the elements of all arrays of one kind. Accesses of different locations never overlap.
 *
 * @param field null for array elements
 */
public record Location(Kind kind, int offset, @Nullable GuestField field) {
    public static Location of(GuestField field) {
        return new Location(field.kind(), field.offset(), field);
    }

    public static Location elements(Kind kind) {
        return new Location(kind, ObjectLayout.elementsOffset(kind.shift()), null);
    }

    /** Equal for two locations exactly if they are the same. */
    public Object identity() {
        return field != null ? field : kind == Kind.BOOLEAN ? Kind.BYTE : kind;
    }
}
