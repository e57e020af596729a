package vm.natives.reflect;

import java.util.List;
import vm.api.model.GuestClass;
import vm.api.model.Kind;
import vm.api.runtime.GuestException;
import vm.api.runtime.GuestThread;
import vm.api.runtime.Handle;

/** Boxing, unboxing and widening as reflection does them. Primitives travel as slot bits. */
public final class Boxes {
    private static final List<Kind> WIDENING_ORDER =
            List.of(Kind.BYTE, Kind.SHORT, Kind.INT, Kind.LONG, Kind.FLOAT, Kind.DOUBLE);

    private Boxes() {}

    /** Gives a reference as it is, and null for {@code void}. */
    public static Handle box(GuestThread thread, Kind kind, long bits) {
        if (kind == Kind.REFERENCE || kind == Kind.VOID) {
            return thread.handle(kind == Kind.VOID ? 0 : (int) bits);
        }
        GuestClass type = thread.vm().classes().boot(thread, boxName(kind));
        return thread.callObject(type.method("valueOf", "(" + kind.letter() + ")" + type.descriptor()), bits);
    }

    static long unbox(GuestThread thread, Handle box, Kind wanted) {
        if (box.isNull()) {
            throw thread.raise(IllegalArgumentException.class, null);
        }
        for (Kind kind : Kind.values()) {
            if (box.type().name().equals(boxName(kind))) {
                return widen(thread, kind, box.getLong(box.type().field("value")), wanted);
            }
        }
        throw mismatch(thread);
    }

    static long widen(GuestThread thread, Kind from, long bits, Kind to) {
        if (from == to) {
            return bits;
        }
        int rank = WIDENING_ORDER.indexOf(from == Kind.CHAR ? Kind.SHORT : from);
        if (rank < 0 || WIDENING_ORDER.indexOf(to) <= rank) {
            throw mismatch(thread);
        }
        return switch (to) {
            case FLOAT -> Float.floatToRawIntBits((float) bits);
            case DOUBLE ->
                Double.doubleToRawLongBits(
                        from == Kind.FLOAT ? (double) Float.intBitsToFloat((int) bits) : (double) bits);
            default -> bits;
        };
    }

    static GuestException mismatch(GuestThread thread) {
        return thread.raise(IllegalArgumentException.class, "argument type mismatch");
    }

    private static String boxName(Kind kind) {
        return switch (kind) {
            case BOOLEAN -> "java/lang/Boolean";
            case BYTE -> "java/lang/Byte";
            case CHAR -> "java/lang/Character";
            case SHORT -> "java/lang/Short";
            case INT -> "java/lang/Integer";
            case FLOAT -> "java/lang/Float";
            case LONG -> "java/lang/Long";
            case DOUBLE -> "java/lang/Double";
            case REFERENCE, VOID -> "";
        };
    }
}
