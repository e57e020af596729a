package vm.interp.threaded;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Marks an operand of a {@link Handler}. */
@Retention(RetentionPolicy.SOURCE)
@Target(ElementType.PARAMETER)
@interface In {
    /**
     * The forms that get a variant of their own, a letter each. All but the last cost no dispatch.
     *
     * <ul>
     *   <li>{@code S}: a slot of the frame
     *   <li>{@code C}: a constant
     *   <li>{@code A}: affine, which is a slot, a small constant or their sum
     *   <li>{@code F}: a field, as wide as the operand, of the object in a slot
     *   <li>{@code T}: a tree, which any operand can be made into
     * </ul>
     */
    String value();
}
