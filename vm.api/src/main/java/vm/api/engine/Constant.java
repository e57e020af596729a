package vm.api.engine;

import org.jspecify.annotations.Nullable;
import vm.api.model.Kind;
import vm.api.runtime.Root;

/** A resolved loadable constant: an object in {@code root}, or else the slot {@code bits} of a primitive or of null. */
public record Constant(Kind kind, long bits, @Nullable Root root) {
    /** What {@code ldc} pushes. A reference is good until the next safepoint. */
    public long value() {
        return root == null ? bits : root.ref;
    }
}
