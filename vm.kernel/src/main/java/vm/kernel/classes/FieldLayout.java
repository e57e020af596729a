package vm.kernel.classes;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import vm.api.gc.Shape;
import vm.api.gc.Shape.Strength;
import vm.api.memory.ObjectLayout;
import vm.api.model.GuestClass;
import vm.api.model.GuestField;
import vm.api.model.Kind;

/** Where the instance fields, or the statics, of one class lie. {@code end} is not aligned, so subclasses fill the gap. */
record FieldLayout(int end, int[] referenceOffsets, Strength strength) {
    private static final FieldLayout EMPTY = new FieldLayout(ObjectLayout.HEADER_SIZE, new int[0], Strength.STRONG);

    /** Assigns offsets. At each one it places the largest remaining field that is aligned there. */
    static FieldLayout of(RuntimeClass type, @Nullable FieldLayout inherited, boolean statics) {
        FieldLayout base = inherited == null ? EMPTY : inherited;
        List<List<RuntimeField>> byShift =
                List.of(new ArrayList<>(), new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        int remaining = 0;
        for (GuestField field : type.fields().reversed()) {
            if (field.isStatic() == statics) {
                byShift.get(field.kind().shift()).add((RuntimeField) field);
                remaining++;
            }
        }
        int offset = base.end;
        int count = base.referenceOffsets.length;
        int[] references = Arrays.copyOf(base.referenceOffsets, count + remaining);
        while (remaining > 0) {
            int shift = Math.min(3, Integer.numberOfTrailingZeros(offset));
            while (shift >= 0 && byShift.get(shift).isEmpty()) {
                shift--;
            }
            if (shift >= 0) {
                RuntimeField field = byShift.get(shift).removeLast();
                field.offset = offset;
                if (field.kind() == Kind.REFERENCE && !isReferent(field)) {
                    references[count++] = offset;
                }
                remaining--;
            }
            offset += 1 << Math.max(shift, 0);
        }
        return new FieldLayout(
                offset, Arrays.copyOf(references, count), statics ? Strength.STRONG : strengthOf(type, base));
    }

    private static boolean isReferent(RuntimeField field) {
        return field.owner().name().equals("java/lang/ref/Reference")
                && field.name().equals("referent");
    }

    private static Strength strengthOf(RuntimeClass type, FieldLayout base) {
        return switch (type.namespace().isBoot() ? type.name() : "") {
            case "java/lang/ref/SoftReference" -> Strength.SOFT;
            case "java/lang/ref/Reference", "java/lang/ref/WeakReference" -> Strength.WEAK;
            case "java/lang/ref/FinalReference" -> Strength.FINAL;
            case "java/lang/ref/PhantomReference" -> Strength.PHANTOM;
            default -> base.strength;
        };
    }

    boolean isEmpty() {
        return end == ObjectLayout.HEADER_SIZE;
    }

    Shape shape(RuntimeClass type, boolean statics) {
        int size = (int) ObjectLayout.align(end);
        return Shape.instance(type.javaName(), size, referenceOffsets, strength, at -> fieldAt(type, statics, at));
    }

    private static String fieldAt(GuestClass type, boolean statics, int offset) {
        for (GuestClass each = type; each != null; each = each.superclass()) {
            for (GuestField field : each.fields()) {
                if (field.offset() == offset && field.isStatic() == statics) {
                    return field.name();
                }
            }
        }
        return "+" + offset;
    }
}
