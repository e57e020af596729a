package vm.jit.ir;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The neutral frames that the interpreter would have at one point. Many nodes share one. */
public final class FrameState {
    public final Position position;

    /** Locals, then the operand stack; null where a slot holds nothing of use. */
    public final @Nullable Node[] values;

    /** The caller's frame during the call, without the arguments. */
    public final @Nullable FrameState outer;

    public FrameState(Position position, @Nullable Node[] values, @Nullable FrameState outer) {
        this.position = position;
        this.values = values;
        this.outer = outer;
    }

    /** Shows the values of all its frames. */
    public void forEachValue(Consumer<Node> action) {
        for (FrameState frame = this; frame != null; frame = frame.outer) {
            for (Node value : frame.values) {
                if (value != null) {
                    action.accept(value);
                }
            }
        }
    }
}
