package vm.jit.ir;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import vm.api.classfile.MethodBody.ExceptionHandler;
import vm.bytecode.ExceptionHandlers;
import vm.bytecode.FrameStates;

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

    /** Shows the values that may still be needed if the innermost frame throws here. */
    public void forEachValueAfterThrow(Consumer<Node> action) {
        boolean mayCatch = false;
        for (ExceptionHandler handler : position.method().body().handlers()) {
            if (ExceptionHandlers.covers(handler, position.bci())) {
                mayCatch = true;
                forEachLocalLiveAt(handler.target(), action);
            }
        }
        if (outer != null && mayCatch) {
            outer.forEachValue(action);
        } else if (outer != null) {
            outer.forEachValueAfterThrow(action);
        }
    }

    private void forEachLocalLiveAt(int bci, Consumer<Node> action) {
        FrameStates states = FrameStates.of(position.method());
        for (int local = 0; local < position.method().body().maxLocals(); local++) {
            Node value = values[local];
            if (value != null && states.isLive(bci, local)) {
                action.accept(value);
            }
        }
    }
}
