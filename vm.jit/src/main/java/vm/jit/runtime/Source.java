package vm.jit.runtime;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import vm.api.engine.Frames;
import vm.api.model.Kind;
import vm.api.runtime.Handle;
import vm.api.runtime.Root;
import vm.jit.ir.VirtualShape;

/** Where an exit finds one value of a neutral frame. */
public sealed interface Source {
    Kind kind();

    /** The value's slot bits, given the compiled frame and the objects that the exit has made. */
    long read(long fp, Map<Integer, Handle> made);

    /** A slot of the compiled frame. */
    record InSlot(Kind kind, int slot) implements Source {
        @Override
        public long read(long fp, Map<Integer, Handle> made) {
            return kind == Kind.REFERENCE ? CompiledLayout.referenceIn(fp, slot) : Frames.get(fp, slot);
        }
    }

    /** A constant. */
    record Fixed(Kind kind, long bits, @Nullable Root root) implements Source {
        @Override
        public long read(long fp, Map<Integer, Handle> made) {
            return root == null ? bits : root.ref;
        }
    }

    /** An object whose allocation was removed. */
    record Virtual(VirtualShape shape, List<Source> fields) implements Source {
        @Override
        public Kind kind() {
            return Kind.REFERENCE;
        }

        @Override
        public long read(long fp, Map<Integer, Handle> made) {
            Handle object = made.get(shape.identity());
            return object == null ? 0 : object.ref();
        }
    }
}
