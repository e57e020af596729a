package vm.jit.ir;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import vm.api.model.GuestMethod;

/** An instruction, and the calls through which it was inlined. */
public record Position(
        GuestMethod method, int bci, @Nullable Position caller) {
    public int depth() {
        return caller == null ? 1 : 1 + caller.depth();
    }

    /** Level 0 is this one. */
    public Position outward(int levels) {
        return levels == 0 ? this : Objects.requireNonNull(caller).outward(levels - 1);
    }
}
